import { neighboursOf, contains, directionTo, samePoint, type Point } from "../../engine/geometry";
import { findPath } from "../../engine/path-finding";
import { Status } from "../../game/status";
import type { ActorView } from "../../playthrough/actor-view";
import { DIRECTION_KEYS } from "../../playthrough/keys";
import type { TileView, Visible } from "../../playthrough/tile-view";
import type { Reason } from "../reasons";
import type { Decision, Situation } from "./situation";

/** A path's cost is counted in turns. Each HP that is likely to be lost adds this much. */
const TURNS_PER_HP = 0.5;
/** A tile costs this much more for each roaming enemy that could reach it in the next turn. */
const COST_PER_ROAMER = 1;
/** A step that could kill costs so much that it is taken only when there is no other path. */
const DEADLY_STEP_COST = 1000;

/** Takes the first step of the cheapest path to any of some tiles. */
export function goTo(
  situation: Situation,
  tiles: readonly Point[],
  reason: Reason,
): Decision | undefined {
  const { view, mario } = situation;
  if (tiles.length === 0) return undefined;
  const goals = new Set(tiles.map(({ x, y }) => y * view.width + x));
  const step = findPath({
    size: view,
    start: mario,
    isGoal: (x, y) => goals.has(y * view.width + x),
    cost: stepCosts(situation),
  })?.steps[0];
  return step && toward(situation, step, reason);
}

export function goBeside(
  situation: Situation,
  targets: readonly Point[],
  reason: Reason,
): Decision | undefined {
  // Points off the map are left out, because their indexes would name tiles of another row.
  const beside: Point[] = [];
  for (const target of targets)
    beside.push(...neighboursOf(target).filter(({ x, y }) => contains(situation.view, x, y)));
  return goTo(situation, beside, reason);
}

/** Heads for the zone of whatever has a capability, through the fewest pipes. */
export function takePipeToward(
  situation: Situation,
  capability: Status,
  reason: Reason,
): Decision | undefined {
  return takePipe(situation, situation.view.pipesToward(capability), reason);
}

export function takePipeHome(situation: Situation, reason: Reason): Decision | undefined {
  return takePipe(situation, situation.view.pipesTo([0]), reason);
}

export function takePipeBack(situation: Situation, reason: Reason): Decision | undefined {
  const pipes = situation.view.features.filter((tile) => tile.facts.pipe?.leads === "back");
  return takePipe(situation, pipes, reason);
}

function takePipe(
  situation: Situation,
  pipes: readonly Point[],
  reason: Reason,
): Decision | undefined {
  const isOnOne = pipes.some((pipe) => samePoint(pipe, situation.mario));
  return isOnOne ? situation.choose("warp", reason) : goTo(situation, pipes, reason);
}

/** Picks whatever the menu offers toward a neighbouring tile: a step, a jump or an attack. */
export function toward(
  { menu, mario }: Situation,
  next: Point,
  reason: Reason,
): Decision | undefined {
  const key = DIRECTION_KEYS[directionTo(mario, next)];
  const entry = menu.find((offered) => offered.key === key);
  return entry && { entry, reason };
}

/**
 * Makes the cost function of a search. Bare tiles far from any enemy cost the same if they have the
 * same ground, so their cost is worked out once.
 */
function stepCosts(situation: Situation): (x: number, y: number) => number {
  const { view, enemyMap } = situation;
  const ofBare = new Map<Visible, number>();
  let [lastGround, lastCost]: [Visible | undefined, number] = [undefined, 0];
  return (x, y) => {
    const ground = enemyMap.isNear(x, y) ? undefined : view.bareGroundAt(x, y);
    if (!ground) return stepCost(situation, view.tileAt({ x, y }));
    if (ground !== lastGround) {
      lastGround = ground;
      lastCost = ofBare.get(ground) ?? stepCost(situation, view.tileAt({ x, y }));
      ofBare.set(ground, lastCost);
    }
    return lastCost;
  };
}

function stepCost(situation: Situation, tile: TileView): number {
  const { mario, isInvincible, enemyMap } = situation;
  const { actor } = tile;
  let turns = 1 + (actor ? clearingCost(situation, actor) : 0);
  if (!tile.isWalkable && !tile.facts.jump) return Infinity;
  if (isInvincible) return turns;

  const blows = situation.worstDamageAt(tile);
  const damage = tile.hazard?.damage ?? 0;
  let likelyLoss = damage + blows / 2;
  let worstLoss = damage + blows;
  turns += enemyMap.roamersNear(tile) * COST_PER_ROAMER;
  const jump = tile.isWalkable || mario.hasCapability(Status.Tall) ? undefined : tile.facts.jump;
  if (jump && jump.jumpChance < 1) {
    const falls = 1 / jump.jumpChance - 1;
    turns += falls;
    likelyLoss += jump.fallDamage && falls * jump.fallDamage;
    worstLoss = Math.max(worstLoss, jump.fallDamage + situation.worstDamageAt(mario));
  }
  return turns + likelyLoss * TURNS_PER_HP + (worstLoss >= mario.hp ? DEADLY_STEP_COST : 0);
}

function clearingCost(situation: Situation, actor: ActorView): number {
  if (actor.hasCapability(Status.Hostile)) {
    return situation.turnsToBeat(actor) * (1 + (actor.worstBlow / 2) * TURNS_PER_HP);
  }
  const canSmash = situation.mario.hasCapability(Status.BreaksKoopaShell);
  return actor.hasCapability(Status.Remains) && canSmash ? 1 : Infinity;
}
