import {
  areInLine,
  contains,
  directionTo,
  opposite,
  samePoint,
  stepFrom,
  STEPS,
  stepsBetween,
  type Point,
} from "../../engine/geometry";
import type { Weakness } from "../../game/roles";
import { Status } from "../../game/status";
import type { ActorView } from "../../playthrough/actor-view";
import type { View } from "../../playthrough/view";
import type { Distances } from "./distances";

/** Each enemy that is still to be beaten counts as this many turns, besides the way to it. */
export const ENEMY_LEFT = 12;
/** A target to which no way is known counts as this many turns away. */
export const FAR = 55;
/** A trait counts as this many turns, so that taking one away is progress. */
const TRAIT_LEFT = 5;
/** A shield counts as this many turns for each that it covers, so its bearer is the first to go. */
const SHIELD_LEFT = 2;
/** Each hit that a boss has left counts as this many turns, more than preparing one ever does. */
const HIT_LEFT = 24;

/** Estimates the turns that Mario needs to beat some enemies. */
export function turnsToBeat(foes: readonly ActorView[], view: View, distances: Distances): number {
  let [left, nearest] = [0, Infinity];
  for (const foe of foes) {
    left += foe.boss ? toBeatBoss(foe, view, distances) : toBeatOne(foe, distances);
    nearest = Math.min(nearest, stepsBetween(foe, view.mario));
  }
  // The way round walls is measured once, to where the enemies stood when the search began.
  const roundWalls = distances.cached("foes", () => foes)(view.mario);
  // A leap lands two tiles away, so that distance is as good as standing beside an enemy.
  return left + Math.max(0, nearest - 2, Math.min(FAR, roundWalls) - 4) / 2;
}

function toBeatOne(foe: ActorView, distances: Distances): number {
  const isFlier = foe.hasCapability(Status.Flying);
  const extra = (foe.traits.length > 0 ? TRAIT_LEFT : 0) + (foe.isShielded ? SHIELD_LEFT : 0);
  const left = ENEMY_LEFT * (isFlier ? 1.3 : 1) + extra;
  // An enemy that cannot be stomped must be shoved into a pit.
  if (!foe.hasCapability(Status.Spiked)) return left;
  return left + Math.min(ENEMY_LEFT, distances.toGround(Status.Bottomless)(foe)) / 2;
}

function toBeatBoss(boss: ActorView, view: View, distances: Distances): number {
  const { boss: facts, hp, timer } = boss;
  const later = HIT_LEFT * (hp - 1);
  if (!facts) return later;
  const turns = facts.isOpen ? toStomp(boss, view) : Infinity;
  if (turns <= Math.max(1, timer)) return later + turns;
  return later + 6 + Math.min(ENEMY_LEFT, TURNS_TO_EXPOSE[facts.weakness](boss, view, distances));
}

/** Estimates the turns until Mario could land on a tile, if nothing stood in his way. */
export function toStomp(target: Point, view: View): number {
  let steps = Infinity;
  for (const step of STEPS) {
    const spot = { x: target.x + 2 * step.x, y: target.y + 2 * step.y };
    const away = stepsBetween(spot, view.mario);
    if (away < steps && contains(view, spot.x, spot.y) && view.tileAt(spot).isWalkable)
      steps = away;
  }
  return 1 + Math.max(steps, view.leapIn);
}

type Estimate = (boss: ActorView, view: View, distances: Distances) => number;

/** Estimates, for each weakness that a boss can have, how far Mario is from a chance to hit it. */
const TURNS_TO_EXPOSE: Readonly<Record<Weakness, Estimate>> = {
  crash: (_, { mario }, distances) => Math.min(8, distances.toGround(Status.Solid)(mario)) / 2,
  dizzy: ({ timer }) => (timer > 0 ? timer : 4),
  blast(boss, view) {
    const bombs = view.enemies.filter((other) => !other.boss && isBomb(other));
    const toKick = (bomb: ActorView): number => {
      if (bomb.marks.some((mark) => samePoint(mark, boss))) return -4;
      const behind = {
        x: bomb.x + Math.sign(bomb.x - boss.x),
        y: bomb.y + Math.sign(bomb.y - boss.y),
      };
      return (areInLine(bomb, boss) ? 1 : 3) + stepsBetween(behind, view.mario) / 2;
    };
    return Math.min(6, ...bombs.map(toKick));
  },
  kick(boss, view) {
    const lit = view.enemies.filter((other) => !other.boss && isBomb(other) && other.timer > 0);
    const toKick = (bomb: Point): number => toKickInto(boss, bomb, view);
    // He moves on right after a throw, so only a kick that is ready by then is sure to hit.
    const ways = [
      ...lit.map((bomb) => (toKick(bomb) === 0 ? -4 : 3 + toKick(bomb))),
      ...boss.marks.map((mark) => (toKick(mark) <= 1 ? -2 : Infinity)),
    ];
    return Math.min(6, ...ways);
  },
  fall(boss, { mario }, distances) {
    const toBrink = distances.toGround(Status.Bottomless);
    return Math.min(6, toBrink(boss)) + Math.min(6, toBrink(mario)) / 2;
  },
  escort(_, view) {
    const fliers = view.enemies.filter((it) => !it.boss && it.hasCapability(Status.Flying));
    return 3 * fliers.length;
  },
  back: (boss, view) => toStomp(boss, view) / 2,
  breather: () => 2,
};

/** Counts Mario's steps to the tile from which a bomb would slide into a target, if there is one. */
function toKickInto(target: Point, bomb: Point, view: View): number {
  if (!areInLine(bomb, target) || stepsBetween(bomb, target) < 2) return Infinity;
  const way = directionTo(bomb, target);
  const behind = stepFrom(bomb, opposite(way));
  if (!contains(view, behind.x, behind.y) || !view.tileAt(behind).isWalkable) return Infinity;
  for (let at = stepFrom(bomb, way); !samePoint(at, target); at = stepFrom(at, way)) {
    const { actor, isWalkable } = view.tileAt(at);
    if (actor || !isWalkable) return Infinity;
  }
  return stepsBetween(behind, view.mario);
}

/** Of the enemies that may break a brick, only a bomb pays no bounty. */
const isBomb = (actor: ActorView): boolean =>
  actor.hasCapability(Status.BreaksBricks) && !actor.hasCapability(Status.Bounty);
