import { ruleTable } from "../../../game/content/rules";
import type { AdventureWorld } from "../adventure-world";

/**
 * If `most` is above 0, Mario keeps his power-up and pays a charge for each throw. He begins a level
 * with `start` charges.
 */
export const CHARGES = ruleTable("charges", { most: 0, start: 1 });

/** Gives Mario a charge, if he has room for one. */
export function gainCharge(world: AdventureWorld): void {
  const { mario } = world;
  if (!mario.canGainCharge) return;
  world.report({ type: "charged", charges: ++mario.charges });
}
