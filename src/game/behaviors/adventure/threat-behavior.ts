import type { Behavior } from "../../../engine/behavior";
import {
  CountDownAction,
  Deed,
  IdleAction,
  type IntendedAction,
  type Intent,
} from "../../actions/intent";
import type { Enemy } from "../../actors/enemies/enemy";
import { aimAt, takeMarks } from "../../fight/marks";
import type { Kingdom, Tile } from "../../kingdom";
import { isStrikable } from "../../roles/actor-roles";
import type { MarioWorld } from "../../world/mario-world";

/** Marks tiles, does something to them on its next turn, and then rests. It never aims at a friend. */
export abstract class ThreatBehavior<E extends Enemy = Enemy> implements Behavior<Kingdom, E> {
  /** The word for the turn on which it carries the threat out. */
  protected abstract readonly intent: Intent;

  constructor(private readonly rest: number) {}

  getAction(enemy: E, world: MarioWorld): IntendedAction | undefined {
    if (enemy.marks.length > 0) {
      return new Deed(this.intent, () => {
        enemy.timer = this.rest;
        this.carryOut(enemy, takeMarks(enemy, world), world);
      });
    }
    if (enemy.timer > 0) return this.pause(enemy, world);
    if (enemy.location.map !== world.mario.location.map) return undefined;
    const tiles = this.aim(enemy, world);
    if (tiles.length === 0) return undefined;
    if (tiles.some(({ actor }) => actor && isStrikable(actor))) return new IdleAction("wait");
    return new Deed("aim", () => aimAt(tiles, enemy, world));
  }

  /** A turn of its rest, which must count the timer down. */
  protected pause(enemy: E, world: MarioWorld): IntendedAction;
  protected pause(enemy: E): IntendedAction {
    return new CountDownAction("rest", enemy);
  }

  /** None if it has no shot. */
  protected abstract aim(enemy: E, world: MarioWorld): readonly Tile[];
  protected abstract carryOut(enemy: E, tiles: readonly Tile[], world: MarioWorld): void;
}
