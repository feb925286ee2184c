import { damageTo } from "./harm";
import type { GameActor, Tile } from "./kingdom";
import type { MarioWorld } from "./mario-world";
import type { Danger } from "./offers";
import { isHazard } from "./roles";
import type { Rules } from "./rules";
import { Status } from "./status";

/** The most that one attack of this actor can cost Mario in a turn, its fire included. */
export function worstBlow(actor: GameActor, { fire }: Rules): number {
  const weapon = actor.hasCapability(Status.Hostile) ? actor.weapon : undefined;
  if (!weapon || weapon.hitChance === 0) return 0;
  return weapon.damage + (actor.hasCapability(Status.Fiery) && fire.turns > 0 ? fire.damage : 0);
}

/** What a tile deals to whoever ends a turn on it. */
export function damagePerTurn({ ground, items }: Tile): number {
  let damage = isHazard(ground) ? ground.damagePerTurn : 0;
  for (const item of items) if (isHazard(item)) damage += item.damagePerTurn;
  return damage;
}

/**
 * Whether ending this turn on a tile could kill Mario, on top of any harm on the way.
 * Only neighbours count, because an enemy moves or attacks but never both.
 */
export function dangerAt(tile: Tile, world: MarioWorld, onTheWay?: Danger): Danger | undefined {
  const threats: Danger[] = onTheWay ? [onTheWay] : [];
  for (const { actor } of tile.neighbours) {
    if (actor) threats.push({ cause: actor.kind, damage: worstBlow(actor, world.rules) });
  }
  for (const thing of [tile.ground, ...tile.items]) {
    if (isHazard(thing)) threats.push({ cause: thing.kind, damage: thing.damagePerTurn });
  }
  const total = threats.reduce((sum, threat) => sum + threat.damage, 0);
  if (total < world.mario.hp || damageTo(world.mario, total) === 0) return undefined;
  const worst = threats.reduce((a, b) => (b.damage > a.damage ? b : a));
  return { cause: worst.cause, damage: total };
}
