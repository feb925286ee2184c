import { directionTo, samePoint, square, type Point } from "../engine/geometry";
import { findPath } from "../engine/path-finding";
import { Status } from "../game/status";
import { DIRECTION_KEYS } from "../playthrough/keys";
import type { ActorView, TileView, Visible } from "../playthrough/tile-view";
import type { Reason } from "./reasons";
import type { Decision, Situation } from "./situation";

/** Ways are priced in turns. This many turns are worth one HP that is likely to be lost. */
const TURNS_PER_HP = 0.5;
/** A step near a roaming enemy may be a step beside it by the next turn. */
const CROWDING = 1;
/** A step that could kill is taken only when there is no other way at all. */
const MORTAL = 1000;

/** The first step of the safest short way onto one of some tiles. */
export function goTo(
  situation: Situation,
  tiles: readonly Point[],
  reason: Reason,
): Decision | undefined {
  const { view, mario } = situation;
  if (tiles.length === 0) return undefined;
  const goals = new Set(tiles.map(({ x, y }) => y * view.width + x));
  const tollAt = tolls(situation);
  const step = findPath({
    size: view,
    start: mario,
    isGoal: (x, y) => goals.has(y * view.width + x),
    cost: (x, y) => tollAt({ x, y }),
  })?.steps[0];
  return step && toward(situation, step, reason);
}

export function goBeside(
  situation: Situation,
  targets: readonly Point[],
  reason: Reason,
): Decision | undefined {
  const beside = targets.flatMap((target) =>
    square(target, 1, situation.view).filter((tile) => !samePoint(tile, target)),
  );
  return goTo(situation, beside, reason);
}

/** Toward the zone of whatever has a capability, by whichever branch is shortest. */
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

/** Walks, jumps, attacks or smashes: whichever the menu offers that way. */
export function toward(
  { menu, mario }: Situation,
  next: Point,
  reason: Reason,
): Decision | undefined {
  const key = DIRECTION_KEYS[directionTo(mario, next)];
  const entry = menu.find((offered) => offered.key === key);
  return entry && { entry, reason };
}

/** Most tiles are bare and far from any enemy, and those of one ground all cost the same. */
function tolls(situation: Situation): (point: Point) => number {
  const { view, crowd } = situation;
  const ofBare = new Map<Visible, number>();
  return (point) => {
    const tile = view.tileAt(point);
    const { ground } = tile;
    if (tile.top !== ground || crowd.at(point) !== undefined) return toll(situation, tile);
    let known = ofBare.get(ground);
    if (known === undefined) ofBare.set(ground, (known = toll(situation, tile)));
    return known;
  };
}

function toll(situation: Situation, tile: TileView): number {
  const { mario, isInvincible, crowd } = situation;
  const { actor } = tile;
  let turns = 1 + (actor ? clearingCost(situation, actor) : 0);
  if (!tile.isWalkable && !tile.facts.jump) return Infinity;
  if (isInvincible) return turns;

  const blows = situation.blowsAt(tile);
  const damage = tile.hazard?.damage ?? 0;
  let [likelyLoss, worstLoss] = [damage + blows / 2, damage + blows];
  turns += (crowd.at(tile) ?? 0) * CROWDING;
  const jump = tile.isWalkable || mario.hasCapability(Status.Tall) ? undefined : tile.facts.jump;
  if (jump && jump.jumpChance < 1) {
    const falls = 1 / jump.jumpChance - 1;
    turns += falls;
    likelyLoss += jump.fallDamage && falls * jump.fallDamage;
    worstLoss = Math.max(worstLoss, jump.fallDamage + situation.blowsAt(mario));
  }
  return turns + likelyLoss * TURNS_PER_HP + (worstLoss >= mario.hp ? MORTAL : 0);
}

function clearingCost(situation: Situation, actor: ActorView): number {
  if (actor.hasCapability(Status.Hostile)) {
    return situation.turnsToBeat(actor) * (1 + (actor.worstBlow / 2) * TURNS_PER_HP);
  }
  const canSmash = situation.mario.hasCapability(Status.BreaksKoopaShell);
  return actor.hasCapability(Status.Pushable) && canSmash ? 1 : Infinity;
}
