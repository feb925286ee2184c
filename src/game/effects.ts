import type { Spell } from "../engine/actor";
import { refer, type StatusEvent } from "./events";
import type { GameActor, Kingdom } from "./kingdom";
import type { Perk } from "./perks/perk";
import type { Status } from "./status";
import type { MarioWorld } from "./world/mario-world";

/** A state that any actor can gain and lose. The item that gives one defines it. */
export interface Effect extends Perk {
  /** Completes "Mario is ...", and is its id in saves and JSON. */
  readonly name: string;
  readonly grants: readonly Status[];
  readonly about: string;
  readonly endsWhenHurt?: boolean;
  /** No warning comes before it runs out. */
  readonly endsUnannounced?: boolean;
  /** Mario has one power-up at a time. A badge is his for good, and is not told as a status. */
  readonly slot?: "power-up" | "badge";
  /** The effects that can come of this one, and of no item. */
  readonly brings?: readonly Effect[];
}

export const wornIn = (slot: Effect["slot"], { spells }: GameActor): Effect[] =>
  spells.filter(({ effect }) => effect.slot === slot).map(({ effect }) => effect);

/** With this many turns of an effect left, the player is warned. */
export const WARNING_TURNS = 3;

/** Gives an effect for the rest of this turn and so many more, or until something ends it. */
export function bestow(actor: GameActor, effect: Effect, world: MarioWorld, turns?: number): void {
  if (effect.slot === "power-up") {
    for (const old of wornIn(effect.slot, actor)) if (old !== effect) lift(actor, old, world);
    if (actor === world.mario) world.mario.throwsMade = 0;
  }
  actor.gainEffect(effect, turns === undefined ? 0 : world.turn + turns);
  const status = effect.name;
  tell({ type: "status-gained", status, ...(turns !== undefined && { turns }) }, actor, world);
}

export function lift(actor: GameActor, effect: Effect, world: MarioWorld): void {
  actor.loseEffect(effect);
  tell({ type: "status-lost", status: effect.name }, actor, world);
}

/** How many menus, counting that of this turn, an effect that runs out will still be on. */
export function turnsLeft({ lastTurn }: Spell<Kingdom>, turn: number): number | undefined {
  return lastTurn > 0 ? lastTurn - turn + 1 : undefined;
}

/** A phase. It belongs after all that can hurt, so that a star still guards against that turn's fire. */
export function wearOffEffects(world: MarioWorld): void {
  for (const actor of world.actors) {
    for (const spell of actor.spells) {
      const turns = turnsLeft(spell, world.turn + 1);
      if (turns === WARNING_TURNS && !spell.effect.endsUnannounced) {
        tell({ type: "status-fading", status: spell.effect.name, turns }, actor, world);
      }
      if (turns !== undefined && turns <= 0) lift(actor, spell.effect, world);
    }
  }
}

function tell(event: StatusEvent, actor: GameActor, world: MarioWorld): void {
  world.report(actor === world.mario ? event : { ...event, actor: refer(actor) }, actor.location);
}
