import type { MenuAction } from "../../game/actions/menu-action";
import { damageTo } from "../../game/combat/harm";
import { attackersOf } from "../../game/combat/reach";
import { combineThreats, hazardsOn, worstBlow } from "../../game/combat/threats";
import type { Forecast, Threat } from "../../game/forecast";
import type { GameActor, Tile } from "../../game/types";
import type { MarioWorld } from "../../game/world/mario-world";

/** Forecasts a choice as if every attack hit, and as if the choice itself turned out at its worst. */
export function forecastWorstCase(action: MenuAction, world: MarioWorld): Forecast {
  const { mario } = world;
  const possibilities = action.possibilities?.(world) ?? [{ at: mario.location }];
  let worst: Forecast = { harm: 0, risk: "none" };
  for (const { at, removed, threats = [], hp = mario.hp } of possibilities) {
    const all = at ? [...threats, ...threatsTo(at, world, removed)] : threats;
    const { damage = 0, source } = combineThreats(all) ?? {};
    if (damage > worst.harm) worst = { harm: damage, source, risk: riskOf(damage, hp) };
  }
  return worst;
}

export const threatOf = (enemy: GameActor, { content }: MarioWorld): Threat => ({
  source: enemy.appearance,
  damage: worstBlow(enemy, content),
});

/** All that could hurt Mario if he ended his move on a tile. */
function threatsTo(tile: Tile, world: MarioWorld, removed?: GameActor): Threat[] {
  if (damageTo(world.mario, 1) === 0) return [];
  const threats = hazardsOn(tile);
  for (const enemy of attackersOf(tile, world, removed)) threats.push(threatOf(enemy, world));
  return threats;
}

function riskOf(harm: number, hp: number): Forecast["risk"] {
  if (harm >= hp) return "deadly";
  return harm * 2 >= hp ? "heavy" : "light";
}
