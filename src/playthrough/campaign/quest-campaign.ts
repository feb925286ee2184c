import type { WorldPlan } from "../../game/content/plan";
import type { MarioWorld } from "../../game/world/mario-world";
import { QuestLevels } from "../../worlds/quests/quest-levels";
import type { Quest } from "../../worlds/quests/file/quest-file";
import { shownSeed } from "../../worlds/quests/tuned-seed";
import type { Setup } from "../../worlds/levels/setup";
import type { RunProgress } from "../snapshot/schema";
import { Campaign } from "./campaign";

/** A run in which Mario's picks, and how his rooms have ended, decide the next level. */
export class QuestCampaign extends Campaign {
  private levels: QuestLevels | undefined = undefined;

  constructor(
    private readonly quest: Quest,
    private readonly setup: Setup,
  ) {
    super(quest);
    if (quest.tuning !== undefined) this.fullSeed = (seed) => shownSeed(seed, quest);
  }

  progressAfter(world: MarioWorld, { answers = [] }: RunProgress): RunProgress {
    const { plan, result, mario } = world;
    const answer = plan.pick
      ? result.choice - 1
      : {
          hearts: mario.hp,
          coins: world.wallet.balanceOf(mario),
          resets: world.resetManager.usesLeft,
          hasFailed: result.hasFailedGoal,
        };
    return { route: [], answers: [...answers, answer] };
  }

  protected makeLevel(seed: string, { answers = [] }: RunProgress): WorldPlan {
    if (this.levels?.seed !== seed) this.levels = new QuestLevels(this.quest, seed, this.setup);
    return this.levels.planAfter(answers);
  }
}
