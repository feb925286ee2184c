import type { WorldPlan } from "../../game/content/plan";
import { Status } from "../../game/status";
import type { MarioWorld } from "../../game/world/mario-world";
import { populate } from "../../game/world/populate";
import { isBossLevel } from "../../worlds/runs/itinerary";
import { LevelMaker, type Setup } from "../../worlds/runs/levels";
import { readLevel } from "../../worlds/runs/read-level";
import type { Run } from "../../worlds/runs/run-file";
import { invalid } from "../snapshot/archive-reader";
import type { RunProgress } from "../snapshot/schema";
import { carryOverFrom, applyCarryOver } from "./carry-over";

/** The plan of one level of a run. It links to its campaign, which can make any other level. */
interface LevelPlan extends WorldPlan {
  readonly campaign: Campaign;
  readonly progress: RunProgress;
}

const isLevel = (plan: WorldPlan): plan is LevelPlan => "campaign" in plan;

/** Makes the levels of a run. It keeps only the level that was last asked for. */
export class Campaign {
  private last: { key: string; plan: LevelPlan } | undefined;

  constructor(
    private readonly run: Run,
    private readonly setup: Setup,
  ) {}

  levelAt(seed: string, progress: RunProgress = { route: [] }): WorldPlan {
    const key = JSON.stringify([seed, progress]);
    if (this.last?.key === key) return this.last.plan;
    const { route, carried } = progress;
    const maker = new LevelMaker(this.run, seed, this.setup);
    const stop = maker.itinerary.stopAt(route) ?? invalid("route");
    const { number, name } = stop;
    const effects = carried?.mario.effects;
    const plan: LevelPlan = {
      ...readLevel(this.run, maker, stop, Array.isArray(effects) ? effects.map(String) : []),
      level: {
        number,
        name,
        world: stop.level ? stop.world.id : "shop",
        isBoss: stop.level !== undefined && isBossLevel(stop.level),
        trail: maker.itinerary.trailOf(route),
        rank: this.setup.rank ?? 1,
        leadsOn: maker.itinerary.after(stop).length > 0,
      },
      onArrival: carried && ((world) => applyCarryOver(carried, world)),
      campaign: this,
      progress,
    };
    this.last = { key, plan };
    return plan;
  }
}

/** Returns the plan of the level that `progress` leads to, or by default of the first level. */
export const planAt = (plan: WorldPlan, seed: string, progress?: RunProgress): WorldPlan =>
  isLevel(plan) ? plan.campaign.levelAt(seed, progress) : plan;

export const progressOf = (plan: WorldPlan): RunProgress | undefined =>
  isLevel(plan) ? plan.progress : undefined;

/** Starts the next level, if Mario has just left this one by an exit. */
export function levelAfter(world: MarioWorld): MarioWorld | undefined {
  const { plan, seed, mario, result } = world;
  if (!isLevel(plan) || result.outcome !== "won" || !plan.level?.leadsOn) return undefined;
  const zone = world.zoneOf(mario.location);
  const before = plan.zones[zone.index]?.grounds.slice(0, zone.indexOf(mario.location)) ?? [];
  const exit = before.filter((ground) => ground.hasCapability(Status.Finish)).length;
  return populate(
    planAt(plan, seed, { route: [...plan.progress.route, exit], carried: carryOverFrom(world) }),
    seed,
  );
}
