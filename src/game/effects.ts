import type { ActiveEffect } from "../engine/actor";
import type { Ability } from "./content/edition";
import { refTo, type StatusEvent } from "./events";
import type { Status } from "./status";
import type { GameActor, MarioTypes } from "./types";
import type { MarioWorld } from "./world/mario-world";

export const BADGE_FAMILIES = ["stomp", "shove", "shell", "bomb", "power"] as const;
export type BadgeFamily = (typeof BADGE_FAMILIES)[number];

/** A state that an actor can gain and lose, such as being tall. The item that gives one defines it. */
export interface Effect extends Ability {
  /** The name completes "Mario is ...", and is the effect's id in saves and JSON. */
  readonly name: string;
  readonly grants: readonly Status[];
  readonly about: string;
  endsWhenHurt?(world: MarioWorld): boolean;
  /** No warning comes before the effect runs out. */
  readonly endsUnannounced?: boolean;
  /** Front ends show a power-up, the badges and a hero's talent apart from the other effects. */
  readonly slot?: "power-up" | "badge" | "talent" | "trait";
  /** The way of fighting that a badge or a talent favours. */
  readonly family?: BadgeFamily;
  /** The effects that no item gives, and that come about only through this one. */
  readonly brings?: readonly Effect[];
  beforeGain?(actor: GameActor, world: MarioWorld): void;
  /** The throws that Mario has left with this effect, if they are limited. */
  throwsLeft?(active: ActiveEffect<MarioTypes>, world: MarioWorld): number | undefined;
  /** Whether Mario has made throws that gaining the effect again would give back. */
  isPartlySpent?(world: MarioWorld): boolean;
}

export const effectsInSlot = (slot: Effect["slot"], { effects }: GameActor): Effect[] =>
  effects.filter(({ effect }) => effect.slot === slot).map(({ effect }) => effect);

/** The player is warned when an effect has this many turns left. */
export const WARNING_TURNS = 3;

/** Gives an effect for the rest of this turn and `turns` more, or else until something ends it. */
export function addEffect(
  actor: GameActor,
  effect: Effect,
  world: MarioWorld,
  turns?: number,
): void {
  effect.beforeGain?.(actor, world);
  actor.gainEffect(effect, turns === undefined ? 0 : world.turn + turns);
  const status = effect.name;
  report({ type: "status-gained", status, ...(turns !== undefined && { turns }) }, actor, world);
}

export function removeEffect(actor: GameActor, effect: Effect, world: MarioWorld): void {
  actor.loseEffect(effect);
  report({ type: "status-lost", status: effect.name }, actor, world);
}

/** The turns for which a timed effect will still hold, counting the given one. */
export function turnsLeft(
  { lastTurn }: ActiveEffect<MarioTypes>,
  turn: number,
): number | undefined {
  return lastTurn > 0 ? lastTurn - turn + 1 : undefined;
}

/** This phase must follow all that can hurt, so that a star protects Mario for all of its last turn. */
export function wearOffEffects(world: MarioWorld): void {
  for (const actor of world.actors) {
    for (const active of actor.effects) {
      const { effect } = active;
      const turns = turnsLeft(active, world.turn + 1);
      if (turns === WARNING_TURNS && !effect.endsUnannounced) {
        report({ type: "status-fading", status: effect.name, turns }, actor, world);
      }
      if (turns !== undefined && turns <= 0) removeEffect(actor, effect, world);
    }
  }
}

function report(event: StatusEvent, actor: GameActor, world: MarioWorld): void {
  world.report(actor === world.mario ? event : { ...event, actor: refTo(actor) }, actor.location);
}
