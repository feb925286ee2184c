import { directionTo } from "../../../engine/geometry";
import type { KindDefinition } from "../../../game/content/kind";
import { refTo } from "../../../game/events";
import { Status } from "../../../game/status";
import type { GameActor, Tile } from "../../../game/types";
import { LIMITS } from "../../../support/limits";
import type { AdventureWorld } from "../adventure-world";
import { hasRoomFor } from "../rules/breed";
import type { PerkRule } from "../rules/perk";
import { isStrikable } from "../rules/roles";
import { shieldedLast } from "../rules/shield";
import { feelsShove, shoveWithPerks } from "../rules/shove";
import { blast, strike } from "../rules/strike";
import { reportBadge } from "./badge";

// Badges that can set each other off do so through these functions, which keep every loop finite.

/**
 * Asks whether a badge may act now, and if so names it to the player. It acts only on Mario's move,
 * and only so often in a turn.
 */
export function acts(badge: PerkRule, world: AdventureWorld): boolean {
  const { isMariosMove, badgesUsed } = world.turnState;
  const uses = badgesUsed.filter((name) => name === badge.name).length;
  if (!isMariosMove || uses >= LIMITS.badgeActs) return false;
  badgesUsed.push(badge.name);
  reportBadge(badge, world);
  return true;
}

export const holdsEnemy = ({ actor }: Tile): boolean =>
  actor?.hasCapability(Status.Hostile) === true;

/** Whether a tile holds an enemy that a strike can reach. */
export const holdsTarget = (tile: Tile): boolean =>
  holdsEnemy(tile) && tile.actor !== undefined && isStrikable(tile.actor);

/** Strikes the enemies on some tiles, all with one blow. */
export function strikeEach(tiles: readonly Tile[], badge: PerkRule, world: AdventureWorld): void {
  if (!tiles.some(holdsTarget) || !acts(badge, world)) return;
  for (const tile of shieldedLast(tiles)) {
    if (holdsTarget(tile)) strike(tile, world.mario.kind, world);
  }
}

/** Strikes the first enemy beside a tile, clockwise from the north. One under a shield comes last. */
export function strikeOneBeside(centre: Tile, badge: PerkRule, world: AdventureWorld): void {
  strikeEach(shieldedLast(centre.neighbours.filter(holdsTarget)).slice(0, 1), badge, world);
}

/** Strikes every enemy beside a tile. It does not ask `acts`, so its badge must not be able to loop. */
export function strikeAround(
  centre: Tile,
  cause: string,
  badge: PerkRule,
  world: AdventureWorld,
): void {
  const targets = centre.neighbours.filter(holdsTarget);
  if (targets.length > 0) reportBadge(badge, world);
  for (const tile of shieldedLast(targets)) strike(tile, cause, world);
}

/** Shoves the enemies on some tiles away from a centre. */
export function shoveAway(
  centre: Tile,
  tiles: readonly Tile[],
  badge: PerkRule,
  world: AdventureWorld,
): void {
  const canBePushed = (tile: Tile): boolean =>
    holdsEnemy(tile) && tile.actor !== undefined && feelsShove(tile.actor);
  const pushed = tiles.filter(canBePushed);
  if (pushed.length === 0 || !acts(badge, world)) return;
  for (const tile of pushed) {
    if (canBePushed(tile)) shoveWithPerks(tile.actor, directionTo(centre, tile), world);
  }
}

/** Puts a shell or a bomb on a tile, if there is room. */
export function leave(
  { id }: KindDefinition,
  tile: Tile | undefined,
  badge: PerkRule,
  world: AdventureWorld,
): GameActor | undefined {
  if (!tile || !hasRoomFor(id, tile, world) || !acts(badge, world)) return undefined;
  const actor = world.spawn(id, tile);
  world.report({ type: "placed", actor: refTo(actor) }, tile);
  return actor;
}

/** Makes a blast of Mario's own where there was no bomb. */
export function setOffBlast(centre: Tile, world: AdventureWorld): void {
  world.report({ type: "blasted", x: centre.x, y: centre.y });
  blast(centre, world.mario.kind, world, { isFriendly: true });
}

/**
 * Lets Mario move again at once, and returns whether the badge did so. Each badge does it once in a
 * chain, or a build would win its rooms while no enemy moved.
 */
export function stopWorld(badge: PerkRule, world: AdventureWorld): boolean {
  const { turnState } = world;
  const isSpent = turnState.freeMoves.includes(badge.name);
  if (turnState.isStopped || isSpent || !acts(badge, world)) return false;
  turnState.freeMoves = [...turnState.freeMoves, badge.name];
  turnState.isStopped = true;
  return true;
}
