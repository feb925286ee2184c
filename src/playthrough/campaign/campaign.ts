import type { WorldPlan } from "../../game/content/plan";
import type { MarioWorld } from "../../game/world/mario-world";
import { populate } from "../../game/world/populate";
import type { RunContent } from "../../worlds/levels/read-run-file";
import type { RunProgress } from "../snapshot/schema";
import { carryOverFrom, applyCarryOver } from "./carry-over";

/** The plan of one level of a run. It links to its campaign, which can make any other level. */
interface LevelPlan extends WorldPlan {
  readonly campaign: Campaign;
  readonly progress: RunProgress;
  readonly key: string;
}

const AT_START: RunProgress = { route: [] };

/** Tells one level of a campaign from all others. */
const keyOf = (seed: string, progress = AT_START): string => JSON.stringify([seed, progress]);

const isLevel = (plan: WorldPlan): plan is LevelPlan => "campaign" in plan;

/**
 * Makes the levels of a run, and carries Mario from each to the next. A subclass says which level
 * follows which. A campaign keeps only the level that was last asked for.
 */
export abstract class Campaign {
  private last: LevelPlan | undefined;

  /** The names of the heroes who can play it. */
  readonly heroes: readonly string[];

  /** Only a run whose seeds name a tuning has this. It adds that name, and refuses any other. */
  fullSeed: ((seed: string) => string) | undefined;

  constructor({ content }: RunContent) {
    this.heroes = content.edition.heroes.map(({ name }) => name);
  }

  /** Adds the way in which Mario has left a level to the progress that led him there. */
  abstract progressAfter(world: MarioWorld, progress: RunProgress): RunProgress;

  /** The plan's own `onArrival` runs once Mario has what he carried in. */
  protected abstract makeLevel(seed: string, progress: RunProgress): WorldPlan;

  levelAt(seed: string, progress = AT_START): WorldPlan {
    const key = keyOf(seed, progress);
    if (this.last?.key === key) return this.last;
    const level = this.makeLevel(seed, progress);
    const { carried } = progress;
    const onArrival = (world: MarioWorld): void => {
      if (carried) applyCarryOver(carried, world);
      level.onArrival?.(world);
    };
    this.last = { ...level, onArrival, campaign: this, progress, key };
    return this.last;
  }
}

/** Returns the plan of the level that `progress` leads to, or by default of the first level. */
export const planAt = (plan: WorldPlan, seed: string, progress?: RunProgress): WorldPlan =>
  isLevel(plan) && plan.key !== keyOf(seed, progress)
    ? plan.campaign.levelAt(seed, progress)
    : plan;

export const isTuned = (plan: WorldPlan): boolean =>
  isLevel(plan) && plan.campaign.fullSeed !== undefined;

/** Gives one spelling to all the seeds that mean the same game, such as `pear` and `q1-pear`. */
export const fullSeed = (plan: WorldPlan, seed: string): string =>
  (isLevel(plan) ? plan.campaign.fullSeed?.(seed) : undefined) ?? seed;

export const progressOf = (plan: WorldPlan): RunProgress | undefined =>
  isLevel(plan) ? plan.progress : undefined;

/** Starts the next level, if Mario has just left this one. */
export function levelAfter(world: MarioWorld): MarioWorld | undefined {
  const { plan, seed, result } = world;
  if (!isLevel(plan) || result.outcome !== "won" || !plan.level?.leadsOn) return undefined;
  const progress = plan.campaign.progressAfter(world, plan.progress);
  return populate(planAt(plan, seed, { ...progress, carried: carryOverFrom(world) }), seed);
}
