import * as v from "valibot";
import type { WorldPlan } from "../../game/content/plan";
import type { MarioWorld } from "../../game/world/mario-world";
import { populate } from "../../game/world/populate";
import { progressOf, planAt } from "../campaign/campaign";
import { ArchiveReader } from "./archive-reader";
import { loadSnapshot } from "./load";
import { saveSnapshot, saveThing } from "./save";
import { RunProgress, type Snapshot } from "./schema";

// `save.ts` and `load.ts` handle one world. These functions add that world's place in a run.

export const takeSnapshot = (world: MarioWorld): Snapshot => ({
  ...saveSnapshot(world),
  run: progressOf(world.plan),
});

export function openSnapshot(snapshot: Snapshot, plan: WorldPlan, seed: string): MarioWorld {
  const here = planAt(plan, seed, snapshot.run);
  // A reset rebuilds the level's start, so build it now to refuse a bad one while loading.
  if (here.onArrival) populate(here, seed);
  return loadSnapshot(snapshot, here, seed);
}

/** Loads a snapshot and saves it again, which puts all its keys in the order that was summed. */
export function inSavedOrder(snapshot: Snapshot, plan: WorldPlan, seed: string): Snapshot {
  const world = openSnapshot(snapshot, plan, seed);
  const run = snapshot.run && v.parse(RunProgress, snapshot.run);
  if (run?.carried) {
    const mario = world.content.hero.create();
    mario.persist(new ArchiveReader(run.carried.mario, world));
    run.carried.mario = saveThing(mario, world.content);
  }
  return { ...takeSnapshot(world), ...(run && { run }) };
}

/** Builds the world of a snapshot, or the world at its first menu if there is no snapshot. */
export const worldAt = (
  snapshot: Snapshot | undefined,
  plan: WorldPlan,
  seed: string,
): MarioWorld =>
  snapshot ? openSnapshot(snapshot, plan, seed) : populate(planAt(plan, seed), seed);
