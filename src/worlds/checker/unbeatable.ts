import { isBumpable, isStompable } from "../../editions/adventure/rules/roles";
import { neighboursOf, contains, STEPS, type Point } from "../../engine/geometry";
import type { Placement } from "../../game/content/plan";
import { traitOf } from "../../game/traits";
import type { GameActor, GameGround } from "../../game/types";
import { isContainer } from "../../game/roles";
import { Status } from "../../game/status";
import type { Reach } from "./reach";
import { findRegions, regionsAt, type RegionOf } from "./regions";
import { startingActorOf } from "./starting-actor";
import { withCapability, type ZoneSurvey } from "./zone-survey";

// Enemies fall in many ways, and to each other too. So an enemy counts as unbeatable only in the plain
// cases below, and anything that the checker cannot follow counts as a way to defeat it.

/** Returns a function that says why nothing can defeat the enemy on a tile, if that is certain. */
export function unbeatableEnemies(
  survey: ZoneSurvey,
  reach: Reach,
): (tile: Placement) => string | undefined {
  const whyWalledOff = walledOffEnemies(survey);
  const whyTooTough = toughEnemies(survey, reach);
  return (tile) => {
    const enemy = startingActorOf(tile.contents);
    if (enemy?.hasCapability(Status.Armoured)) return "nothing hurts it";
    if (!enemy || survey.means.redefinesKinds) return undefined;
    return survey.isWalledOff(tile) ? whyWalledOff(enemy, tile) : whyTooTough(enemy, tile);
  };
}

type Explain = (enemy: GameActor, tile: Point) => string | undefined;

/** Behind walls, an enemy falls only to a trap in its chamber, or to what strikes through walls. */
function walledOffEnemies(survey: ZoneSurvey): Explain {
  // Some enemies count as traps, because they can strike their neighbours while Mario is outside:
  // those that may stay in a cleared room, such as a fire bar, and those that pass walls.
  const traps = [
    ...survey.tilesWhere(isDevice),
    ...survey.find(
      (thing) =>
        withCapability(Status.MayRemain)(thing) || withCapability(Status.PassesWalls)(thing),
    ),
  ];
  const trapped = regionsAt(traps, (tile) => survey.chamberOf(tile));
  const strikers = strikersThroughWalls(survey);
  return (_, tile) =>
    trapped.has(survey.chamberOf(tile)) || strikers.some((striker) => striker !== tile)
      ? undefined
      : "walls shut it off from Mario";
}

/** Among enemies that harm only him, Mario has just his stomp, and his shove into a pit. */
function toughEnemies(survey: ZoneSurvey, reach: Reach): Explain {
  const actors = survey.zone.placements.flatMap((tile) => {
    const actor = startingActorOf(tile.contents);
    return actor && !survey.isWalledOff(tile) ? { tile, actor } : [];
  });
  const isPlain = (actor: GameActor): boolean =>
    actor.hasCapability(Status.Hostile)
      ? actor.hasCapability(Status.OnlyBites) || actor.hasCapability(Status.HarmsOnlyMario)
      : !actor.hasCapability(Status.Remains);
  const hasOtherWeapons =
    survey.means.hasPowerUpOrBadge ||
    strikersThroughWalls(survey).length > 0 ||
    survey.has(withCapability(Status.PassesWalls)) ||
    !actors.every(({ actor }) => isPlain(actor)) ||
    survey.tilesWhere(isDevice).some((tile) => !survey.isWalledOff(tile));
  if (hasOtherWeapons) return () => undefined;

  const touched = tilesInMarioReach(survey, reach);
  const [walks, flights] = [rangeOf(survey, touched, false), rangeOf(survey, touched, true)];
  const range = (enemy: GameActor): EnemyRange =>
    enemy.hasCapability(Status.Flying) ? flights : walks;
  const isTouched = (enemy: GameActor, tile: Point): boolean =>
    range(enemy).touched.has(range(enemy).regionOf(tile));
  const hasShell = actors.some(
    ({ actor, tile }) => actor.hasCapability(Status.BreaksBricks) && isTouched(actor, tile),
  );
  if (hasShell) return () => undefined;

  // Mario can shove an enemy under an egg of the clock's Lakitu, or onto a pipe that he then warps to.
  const hasShoveTarget = survey.plan.clock !== undefined || survey.pipes.length > 0;
  return (enemy, tile) => {
    if (!isTouched(enemy, tile)) return "Mario can never get near it";
    const hasPit = range(enemy).besidePit.has(range(enemy).regionOf(tile));
    // Mario can take any trait away, and only an enemy that can then be stomped has one.
    if (isStompable(enemy) || traitOf(enemy) || hasPit || hasShoveTarget) return undefined;
    return "it cannot be stomped, and there is no pit, shell or power-up for it";
  };
}

/** The regions that enemies of one gait can move in, and what can happen to them there. */
interface EnemyRange {
  readonly regionOf: RegionOf;
  readonly touched: ReadonlySet<number | undefined>;
  readonly besidePit: ReadonlySet<number | undefined>;
}

function rangeOf(survey: ZoneSurvey, touched: readonly Point[], flies: boolean): EnemyRange {
  const bricksBreak = survey.overcome.includes(Status.Breakable);
  const regionOf = findRegions(survey.zone, (tile) => {
    const is = (sort: Status): boolean => survey.groundAt(tile)?.hasCapability(sort) === true;
    if (survey.contentsAt(tile)?.actor || (bricksBreak && is(Status.Breakable))) return true;
    return !is(Status.Solid) && (flies || !is(Status.Bottomless));
  });
  const pits = flies ? [] : survey.tilesWhere(withCapability(Status.Bottomless));
  return {
    regionOf,
    touched: regionsAt(touched, regionOf),
    besidePit: regionsAt([...pits, ...pits.flatMap(neighboursOf)], regionOf),
  };
}

/** The tiles on which Mario can shove or stomp an enemy. */
function tilesInMarioReach(survey: ZoneSurvey, reach: Reach): Point[] {
  const isFoothold = (x: number, y: number): boolean =>
    contains(survey.zone, x, y) && reach.canStandOn(survey, { x, y });
  const { canLeapOver } = survey;
  return survey.tilesWhere((_, { x, y }) =>
    STEPS.some(
      (step) =>
        isFoothold(x + step.x, y + step.y) ||
        (isFoothold(x + 2 * step.x, y + 2 * step.y) && canLeapOver?.(x + step.x, y + step.y)),
    ),
  );
}

/** The bosses, the POW blocks, and any ghost that a power-up or badge could knock through a wall. */
function strikersThroughWalls(survey: ZoneSurvey): Point[] {
  return [
    ...survey.find(withCapability(Status.Boss)),
    ...survey.tilesWhere((ground) => isBumpable(ground) && !isContainer(ground)),
    ...(survey.means.hasPowerUpOrBadge ? survey.find(withCapability(Status.PassesWalls)) : []),
  ];
}

/** Whether a ground does anything to enemies, other than hold them up or keep them out. */
function isDevice(ground: GameGround): boolean {
  if (ground.hasCapability(Status.NeedsText)) return false;
  const hooks = [
    ground.tick !== undefined,
    ground.onEnter !== undefined,
    ground.onLeave !== undefined,
  ];
  return hooks.includes(true) || ground.hasCapability(Status.Bridge) || isBumpable(ground);
}
