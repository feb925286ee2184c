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

/** One level of a run. It knows its campaign, so any level leads to all the others. */
interface LevelPlan extends WorldPlan {
  readonly campaign: Campaign;
  readonly progress: RunProgress;
}

const isLevel = (plan: WorldPlan): plan is LevelPlan => "campaign" in plan;

/** Carries the hero from level to level. It keeps no level but the one last asked for. */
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
      arrive: carried && ((world) => applyCarryOver(carried, world)),
      campaign: this,
      progress,
    };
    this.last = { key, plan };
    return plan;
  }
}

/** The plan on which a game stands at some point of it; by default at its start. */
export const planAt = (plan: WorldPlan, seed: string, progress?: RunProgress): WorldPlan =>
  isLevel(plan) ? plan.campaign.levelAt(seed, progress) : plan;

export const progressOf = (plan: WorldPlan): RunProgress | undefined =>
  isLevel(plan) ? plan.progress : undefined;

/** The next level at its first menu, if this world is one that Mario has just left by an exit. */
export function levelAfter(world: MarioWorld): MarioWorld | undefined {
  const { plan, seed, mario, standing } = world;
  if (!isLevel(plan) || standing.outcome !== "won" || !plan.level?.leadsOn) return undefined;
  const zone = world.zoneOf(mario.location);
  const before = plan.zones[zone.index]?.grounds.slice(0, zone.indexOf(mario.location)) ?? [];
  const exit = before.filter((ground) => ground.hasCapability(Status.Finish)).length;
  return populate(
    planAt(plan, seed, { route: [...plan.progress.route, exit], carried: carryOverFrom(world) }),
    seed,
  );
}
