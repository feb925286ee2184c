import type { Content } from "../content/content";
import type { Threat } from "../forecast";
import { isAttacker, isHazard } from "../roles";
import type { GameActor, GameEntity, Tile } from "../types";

/** The most HP that one attack of this actor can cost Mario in a turn. */
export const worstBlow = (actor: GameActor, content: Content): number =>
  (isAttacker(actor) ? actor.maxDamage?.(content) : undefined) ?? 0;

/** The damage that these grounds and items deal to whoever ends a turn on them. */
export function hazardsAmong(entities: readonly GameEntity[]): Threat[] {
  const threats: Threat[] = [];
  for (const entity of entities) {
    if (isHazard(entity)) threats.push({ source: entity.appearance, damage: entity.damagePerTurn });
  }
  return threats;
}

export const hazardsOn = ({ ground, items }: Tile): Threat[] =>
  items.length > 0 || isHazard(ground) ? hazardsAmong([ground, ...items]) : [];

/** Adds several threats up into one, which is named after the worst of them. */
export function combineThreats(threats: readonly Threat[]): Threat | undefined {
  let worst: Threat | undefined;
  let damage = 0;
  for (const threat of threats) {
    damage += threat.damage;
    if (threat.damage > (worst?.damage ?? 0)) worst = threat;
  }
  return worst && { source: worst.source, damage };
}
