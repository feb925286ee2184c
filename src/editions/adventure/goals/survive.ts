import { ruleTable, type Numbers, type RuleTable } from "../../../game/content/rules";
import { mustBeDefeated, type Objective, type Progress } from "../../../game/objectives";
import type { AdventureWorld } from "../adventure-world";
import { announce, arrivalsOf, type Arrival } from "./waves";

export const SURVIVE_RULES = ruleTable("survive", { turns: 14 });

/** A goal that is met when its turns are up, or sooner if every enemy and every wave is beaten. */
export class HoldOut implements Objective {
  readonly isTimed = true;

  constructor(
    readonly name: Objective["name"],
    private readonly rules: RuleTable<Numbers<"turns">>,
  ) {}

  length({ content }: Pick<AdventureWorld, "content">): number {
    return content.rules.of(this.rules).turns;
  }

  isMet(world: AdventureWorld): boolean {
    if (world.room.clock >= this.length(world)) return true;
    return !world.hasActor(mustBeDefeated) && this.nextWave(world).length === 0;
  }

  beforeMenu(world: AdventureWorld): void {
    const { room } = world;
    const wave = this.nextWave(world);
    const due = wave[0]?.due;
    // An empty room has nothing to wait for, so its clock skips to the next wave.
    if (due !== undefined && !world.hasActor(mustBeDefeated)) room.clock = due - 1;
    announce(due === room.clock + 1 ? wave : [], world);
  }

  progress(world: AdventureWorld): Progress {
    const { room } = world;
    const [next] = this.nextWave(world);
    return {
      turnsLeft: Math.max(0, this.length(world) - room.clock),
      waveIn: next && next.due - room.clock,
      targets: [],
    };
  }

  private nextWave(world: AdventureWorld): Arrival[] {
    const arrivals = arrivalsOf(world.plan);
    const next = arrivals.find(({ due }) => due > world.room.clock)?.due ?? Infinity;
    return next < this.length(world) ? arrivals.filter(({ due }) => due === next) : [];
  }
}

export const SURVIVE = new HoldOut("survive", SURVIVE_RULES);
