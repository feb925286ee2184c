import type { NextLevel, WorldPlan } from "../../game/content/plan";
import { Status } from "../../game/status";
import type { MarioWorld } from "../../game/world/mario-world";
import { isBossLevel, stopsOn, type Itinerary, type Stop } from "../../worlds/runs/itinerary";
import { LevelMaker } from "../../worlds/runs/levels";
import { checkLevel, type Setup } from "../../worlds/levels/setup";
import { readLevel } from "../../worlds/runs/read-level";
import type { Run } from "../../worlds/runs/run-file";
import { invalid } from "../snapshot/archive-reader";
import type { RunProgress } from "../snapshot/schema";
import { Campaign } from "./campaign";

/** A run in which the exit that Mario takes decides the next level. */
export class RunCampaign extends Campaign {
  constructor(
    private readonly run: Run,
    private readonly setup: Setup,
  ) {
    super(run);
  }

  progressAfter(world: MarioWorld, { route }: RunProgress): RunProgress {
    const { location } = world.mario;
    const zone = world.zoneOf(location);
    const before = world.plan.zones[zone.index]?.grounds.slice(0, zone.indexOf(location)) ?? [];
    const exit = before.filter((ground) => ground.hasCapability(Status.Finish)).length;
    return { route: [...route, exit] };
  }

  protected makeLevel(seed: string, progress: RunProgress): WorldPlan {
    const { carried } = progress;
    const maker = new LevelMaker(this.run, seed, this.setup);
    const route = [...this.headStart(maker.itinerary), ...progress.route];
    const stop = maker.itinerary.stopAt(route) ?? invalid("route");
    const effects = carried?.mario.effects;
    return {
      ...readLevel(this.run, maker, stop, Array.isArray(effects) ? effects.map(String) : []),
      level: {
        number: stop.number,
        name: stop.name,
        world: stop.level ? stop.world.id : "shop",
        isBoss: stop.level !== undefined && isBossLevel(stop.level),
        trail: maker.itinerary.trailOf(route),
        rank: this.setup.rank ?? 1,
        leadsOn: maker.itinerary.after(stop).length > 0,
        exits: maker.itinerary.after(stop).map(nextLevelOf),
      },
    };
  }

  /** The route to the level at which the game begins. It always takes the first exit. */
  private headStart(itinerary: Itinerary): number[] {
    const { level } = this.setup;
    if (level === undefined) return [];
    const numbers = stopsOn(itinerary, 0).map(({ number }) => number);
    checkLevel(level, Math.max(...numbers), this.run.name);
    return numbers.slice(0, numbers.indexOf(level)).fill(0);
  }
}

function nextLevelOf({ number, name, level, prize }: Stop): NextLevel {
  return { number, name, isShop: !level, isBoss: level !== undefined && isBossLevel(level), prize };
}
