import { stepsBetween, type Point } from "../../engine/geometry";
import { mustBeDefeated, type GoalName } from "../../game/objectives";
import { Status } from "../../game/status";
import type { ActorView } from "../../playthrough/actor-view";
import type { View } from "../../playthrough/view";
import { ENEMY_LEFT, FAR, toStomp, turnsToBeat } from "./combat-heuristic";
import type { Distances } from "./distances";

/** Estimates the turns to a goal. It gives nothing if the goal has no target in Mario's zone. */
type Estimate = (view: View, distances: Distances) => number | undefined;

/** Each blow that a thief or a nest has left counts as this many turns, more than preparing one does. */
const BLOW_LEFT = 20;
/** In a hold-out an enemy need not be beaten, so it counts for less than in a room to clear. */
const HOLD_OUT_SHARE = 0.4;
/** A threat to the goal begins to weigh when it is this many turns off. */
const ALARM_TURNS = 4;

/** Grows ever faster as the turns to spare run out, so that a short search sees a failure coming. */
const alarm = (turnsToSpare: number): number =>
  Math.min(FAR, Math.max(0, ALARM_TURNS - turnsToSpare) ** 2);

const enemiesWith = (capability: Status, { enemies }: View): ActorView[] =>
  enemies.filter((enemy) => enemy.hasCapability(capability));

/** Counts the blows that some enemies have left, and the way to a stomp on the nearest. */
function toWearDown(foes: readonly ActorView[], view: View, distances: Distances): number {
  const blows = foes.reduce((sum, { hp }) => sum + hp, 0);
  const ways = foes.map((foe) => Math.max(toStomp(foe, view), distances.to([foe])(view.mario) - 1));
  return BLOW_LEFT * blows + Math.min(ENEMY_LEFT, ...ways);
}

function toHoldOut(view: View, distances: Distances): number {
  const foes = view.enemies.filter(mustBeDefeated);
  const fight = foes.length > 0 ? turnsToBeat(foes, view, distances) : 0;
  return (view.objective?.turnsLeft ?? 0) + HOLD_OUT_SHARE * fight;
}

/** A raider is a threat by how much sooner it reaches Toad than Mario reaches it. */
function threatTo(ward: Point, view: View): number {
  const threats = enemiesWith(Status.OnlyBites, view).map((raider) => {
    const steps = stepsBetween(raider, ward);
    return alarm(steps) + alarm(steps + 2 - Math.max(0, stepsBetween(raider, view.mario) - 2));
  });
  return threats.reduce((sum, threat) => sum + threat, stepsBetween(ward, view.mario) / 4);
}

/** The turns of a walk through some tiles that always goes to the nearest one next. */
function tourOf(tiles: readonly Point[], start: Point, distances: Distances): number {
  const left = new Set(tiles);
  let [turns, here] = [0, start];
  while (left.size > 0) {
    const ways = [...left].map((tile) => ({ tile, way: distances.to([tile])(here) }));
    const { tile, way } = ways.reduce((a, b) => (b.way < a.way ? b : a));
    left.delete(tile);
    [turns, here] = [turns + Math.min(FAR, way), tile];
  }
  return turns;
}

/** A tour costs the square of its length, so it takes in only this many tiles. */
const LONGEST_TOUR = 8;

export const ROOM_ESTIMATES: Partial<Record<GoalName, Estimate>> = {
  survive: toHoldOut,
  protect: (view, distances) =>
    (view.objective?.targets ?? []).reduce(
      (sum, ward) => sum + threatTo(ward, view),
      toHoldOut(view, distances),
    ),
  catch(view, distances) {
    const thieves = enemiesWith(Status.Thief, view);
    if (thieves.length === 0) return undefined;
    return toWearDown(thieves, view, distances) + alarm(view.objective?.steps ?? Infinity);
  },
  collect({ objective, mario }, distances) {
    const { targets = [], turnsLeft = 0 } = objective ?? {};
    if (targets.length === 0) return undefined;
    const tour = tourOf(targets.slice(0, LONGEST_TOUR), mario, distances);
    return 4 * targets.length + 2 * tour + alarm(turnsLeft - tour);
  },
  outrun({ objective, mario }, distances) {
    const way = distances.toGround(Status.Finish)(mario);
    return way < Infinity ? 2 * way + alarm((objective?.turnsLeft ?? Infinity) - 1) : 4 * FAR;
  },
  destroy(view, distances) {
    const nests = enemiesWith(Status.Nest, view);
    return nests.length > 0 ? toWearDown(nests, view, distances) : undefined;
  },
  boss(view, distances) {
    const bosses = view.enemies.filter(({ boss }) => boss);
    return bosses.length > 0 ? turnsToBeat(bosses, view, distances) : undefined;
  },
};
