import { perksOf } from "../perks/perk";
import type { MarioWorld } from "../world/mario-world";
import { referee } from "./referee";

/** A phase, before Mario takes what lies on his tile. */
export function perksAfterChoice(world: MarioWorld): void {
  for (const perk of perksOf(world)) perk.afterChoice?.(world);
}

/** A phase. */
export function perksAfterOthers(world: MarioWorld): void {
  for (const perk of perksOf(world)) {
    if (!perk.afterOthers || world.isOver) continue;
    perk.afterOthers(world);
    referee(world);
  }
}
