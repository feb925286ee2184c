import type { MenuAction } from "../actions/menu-action";
import type { Content } from "../content/content";
import { Fire } from "../items/fire";
import type { GameActor, GameThing, Tile } from "../kingdom";
import type { Forecast, Threat } from "../offers";
import { isAttacker, isHazard } from "../roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";
import { damageTo } from "./harm";
import { attackersOf } from "./reach";

/** One way in which a choice may turn out. */
export interface Outlook {
  readonly threats: readonly Threat[];
  /** What Mario has to meet them with, if the choice heals him. */
  readonly hp?: number;
}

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

function riskOf(harm: number, hp: number): Forecast["risk"] {
  if (harm >= hp) return "deadly";
  if (harm * 2 >= hp) return "heavy";
  return harm > 0 ? "light" : "none";
}

/** The forecast where there are dice: every blow lands, and of the ways it may go, the worst. */
export function worstCase(action: MenuAction, world: MarioWorld): Forecast {
  const { mario } = world;
  const outlooks = action.outlooks?.(world) ?? [{ threats: threatsTo(mario.location, world) }];
  let worst: Forecast = { harm: 0, risk: "none" };
  for (const { threats, hp = mario.hp } of outlooks) {
    const { damage = 0, source } = together(threats) ?? {};
    if (damage > worst.harm) worst = { harm: damage, source, risk: riskOf(damage, hp) };
  }
  return worst;
}
