import type { MenuAction } from "../actions/menu-action";
import type { Forecast, Threat } from "../offers";
import type { MarioWorld } from "../world/mario-world";
import { threatsTo, together } from "./threats";

/** One way in which a choice may turn out. */
export interface Outlook {
  readonly threats: readonly Threat[];
  /** What Mario has to meet them with, if the choice heals him. */
  readonly hp?: number;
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
