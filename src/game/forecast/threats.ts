import type { Content } from "../content/content";
import { damageTo } from "../fight/harm";
import { attackersOf } from "../fight/reach";
import { Fire } from "../items/fire";
import type { GameActor, GameThing, Tile } from "../kingdom";
import type { Threat } from "../offers";
import { isAttacker } from "../roles/actor-roles";
import { isHazard } from "../roles/shared-roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";

/** The most that one attack of this actor can cost Mario in a turn, its fire included. */
export function worstBlow(actor: GameActor, { items }: Content): number {
  const weapon = isAttacker(actor) ? actor.weapon : undefined;
  if (!weapon || weapon.hitChance === 0) return 0;
  const fire = actor.hasCapability(Status.Fiery) ? items.get(Fire.nature.kind).specimen : undefined;
  return weapon.damage + (fire && isHazard(fire) ? fire.damagePerTurn : 0);
}

export const blowOf = (actor: GameActor, { content }: MarioWorld): Threat => ({
  source: actor.appearance,
  damage: worstBlow(actor, content),
});

/** What these deal to whoever ends a turn among them. */
export function hazardsAmong(things: readonly GameThing[]): Threat[] {
  const threats: Threat[] = [];
  for (const thing of things) {
    if (isHazard(thing)) threats.push({ source: thing.appearance, damage: thing.damagePerTurn });
  }
  return threats;
}

export const hazardsOn = ({ ground, items }: Tile): Threat[] =>
  items.length > 0 || isHazard(ground) ? hazardsAmong([ground, ...items]) : [];

/** Several threats as one, under the name of the worst. */
export function together(threats: readonly Threat[]): Threat | undefined {
  let worst: Threat | undefined;
  let damage = 0;
  for (const threat of threats) {
    damage += threat.damage;
    if (threat.damage > (worst?.damage ?? 0)) worst = threat;
  }
  return worst && { source: worst.source, damage };
}

/** All that could hurt Mario if he ended his move on a tile. */
export function threatsTo(tile: Tile, world: MarioWorld, takenAway?: GameActor): Threat[] {
  if (damageTo(world.mario, 1) === 0) return [];
  const threats = hazardsOn(tile);
  for (const enemy of attackersOf(tile, world, takenAway)) threats.push(blowOf(enemy, world));
  return threats;
}
