import type { WorldPlan } from "../../game/content/plan";
import type { MarioWorld } from "../../game/world/mario-world";
import { populate } from "../../game/world/populate";
import { progressOf, planAt } from "../campaign/campaign";
import { loadSnapshot } from "./load";
import { saveSnapshot } from "./save";
import type { Snapshot } from "./schema";

// A world's own fields, and around them its place in a run.

export const takeSnapshot = (world: MarioWorld): Snapshot => ({
  ...saveSnapshot(world),
  run: progressOf(world.plan),
});

export function openSnapshot(snapshot: Snapshot, plan: WorldPlan, seed: string): MarioWorld {
  const here = planAt(plan, seed, snapshot.run);
  // A reset will go back to the level's start, so that must be sound too.
  if (here.arrive) populate(here, seed);
  return loadSnapshot(snapshot, here, seed);
}

/** Without a snapshot, the world at its first menu. */
export const worldAt = (
  snapshot: Snapshot | undefined,
  plan: WorldPlan,
  seed: string,
): MarioWorld =>
  snapshot ? openSnapshot(snapshot, plan, seed) : populate(planAt(plan, seed), seed);
