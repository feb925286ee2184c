import { stepsBetween, type Point } from "../../engine/geometry";
import { mustBeDefeated } from "../../game/objectives";
import { Status } from "../../game/status";
import type { ActorView } from "../../playthrough/actor-view";
import type { View } from "../../playthrough/view";
import { LIMITS } from "../../support/limits";
import { isKey } from "../item-tests";
import { Distances } from "./distances";
import { ROOM_ESTIMATES } from "./room-heuristic";
import { ENEMY_LEFT, FAR, turnsToBeat } from "./combat-heuristic";

/**
 * Each key or pipe that is still ahead counts as this many turns, besides the way to the nearest.
 */
const KEY_LEFT = 60;
const WARP_LEFT = 60;

/**
 * Estimates the turns from a state to the goal. It serves one search, and assumes that the ground
 * stays as it was when the search began.
 */
export class GoalHeuristic {
  private readonly zones = new Map<number, Distances>();
  private flagZones: readonly number[] | undefined;

  constructor(private readonly start: View) {}

  turnsLeft(view: View): number {
    const estimate = ROOM_ESTIMATES[view.goal.name];
    if (estimate) return estimate(view, this.distances(view)) ?? this.elsewhere(view);
    const { destination } = view.goal;
    if (!destination) return this.toClear(view);
    if (view.goal.name === "sweep" && view.enemies.some(mustBeDefeated))
      return KEY_LEFT + this.toClear(view);
    if (view.goal.name === "escort") return this.toLeadHome(view);
    return destination === Status.Captive ? this.toRescue(view) : this.toFlag(view);
  }

  /** Nothing of a room's goal is left in this zone, so the way leads through any pipe. */
  private elsewhere(view: View): number {
    const pipes = view.features.filter(({ ground }) => ground.hasCapability(Status.Warps));
    return this.wayTo(pipes, view);
  }

  private toClear(view: View): number {
    const foes = view.enemies.filter(mustBeDefeated);
    const zones = view.zonesToClear;
    const elsewhere =
      ENEMY_LEFT * (zones.length - foes.length) + 3 * WARP_LEFT * (new Set(zones).size - 1);
    return elsewhere + (foes.length > 0 ? this.toBeat(foes, view) : this.byPipe(zones, view));
  }

  /** Any one key frees Peach, whichever zone it comes from. */
  private toRescue(view: View): number {
    const captives = view.actorsWith(Status.Captive).map(({ zone }) => zone);
    if (view.mario.hasCapability(Status.UnlocksHandcuffs)) {
      const here = view.actors.filter((actor) => actor.hasCapability(Status.Captive));
      return here.length > 0 ? this.wayTo(here, view) : this.byPipe(captives, view);
    }
    const keyed = [
      ...view.zonesWith(Status.UnlocksHandcuffs),
      ...view.actorsWith(Status.UnlocksHandcuffs).map(({ zone }) => zone),
    ];
    const later =
      KEY_LEFT + (keyed.every((zone) => captives.includes(zone)) ? 0 : WARP_LEFT * LIMITS.zones);
    return later + (this.toKey(view) ?? this.byPipe(keyed, view));
  }

  /** Peach cannot leap, so the way is measured on foot, and Mario must stay near her. */
  private toLeadHome(view: View): number {
    const peach = view.actors.find((actor) => actor.hasCapability(Status.Captive));
    const way = this.distances(view).onFootTo(Status.Finish);
    if (!peach || way(peach) === Infinity) return this.toFlag(view);
    const apart = stepsBetween(peach, view.mario);
    const hisWay =
      this.toKey(view) === undefined ? compressed(way(view.mario)) : KEY_LEFT + this.toFlag(view);
    return hisWay + (compressed(way(peach)) + apart) / 2;
  }

  /** A flag opens only when Mario has taken every key in its zone. */
  private toFlag(view: View): number {
    this.flagZones ??= view.zonesDrawnWith(Status.Finish);
    if (!this.flagZones.includes(view.depth))
      return KEY_LEFT * 4 + this.byPipe(this.flagZones, view);
    const keys =
      view.features.filter(({ items }) => items.some(isKey)).length + bearersIn(view).length;
    return (
      KEY_LEFT * keys +
      (this.toKey(view) ?? compressed(this.distances(view).toGround(Status.Finish)(view.mario)))
    );
  }

  private toKey(view: View): number | undefined {
    const keys = view.features.filter(({ items }) => items.some(isKey));
    if (keys.length > 0) return this.wayTo(keys, view);
    const bearers = bearersIn(view);
    return bearers.length > 0 ? this.toBeat(bearers, view) : undefined;
  }

  private toBeat(foes: readonly ActorView[], view: View): number {
    return turnsToBeat(foes, view, this.distances(view));
  }

  private byPipe(zones: readonly number[], view: View): number {
    if (zones.length === 0) return FAR;
    return (
      WARP_LEFT * Math.min(LIMITS.zones, view.warpsTo(zones)) +
      this.wayTo(view.pipesTo(zones), view)
    );
  }

  private wayTo(targets: readonly Point[], view: View): number {
    return compressed(this.distances(view).to(targets)(view.mario));
  }

  distances(view: View): Distances {
    const distances =
      this.zones.get(view.depth) ??
      new Distances(view.depth === this.start.depth ? this.start : view);
    this.zones.set(view.depth, distances);
    return distances;
  }
}

/**
 * Keeps any distance below `FAR`, so that taking a key is always progress, however far off the next
 * target is.
 */
function compressed(turns: number): number {
  const half = FAR / 2;
  return turns <= half ? turns : FAR - (half * half) / turns;
}

const bearersIn = ({ enemies }: View): ActorView[] =>
  enemies.filter((enemy) => enemy.hasCapability(Status.UnlocksHandcuffs));
