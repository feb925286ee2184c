import { playOut, reportOn, type Report } from "../../bot/play";
import type { StrategyName } from "../../bot/strategies";
import { readGame, type GameSource } from "../../playthrough/campaign/game-source";
import { Playthrough } from "../../playthrough/playthrough";
import { writeScript } from "../../playthrough/script/write-script";
import { chooseWorld, RANDOM } from "../files/world-choice";

/** Plain data, so that it can be sent to a worker thread. */
export interface Job {
  /** Without one, each seed gets a generated world. */
  readonly world: GameSource | undefined;
  readonly strategy: StrategyName;
  readonly depth: number;
  /** How a script is to name the map. Without it, no scripts are made. */
  readonly scriptMap: string | undefined;
}

export interface Result {
  readonly report: Report;
  readonly script: string | undefined;
}

export type BatchPlayer = (seeds: readonly string[]) => Result[];

export function batchPlayer({ world, strategy, depth, scriptMap }: Job): BatchPlayer {
  const fixed = world && { plan: readGame(world, "") };
  const worlds = fixed ? { forSeed: () => fixed } : chooseWorld(RANDOM);
  return (seeds) =>
    seeds.map((seed) => {
      const game = new Playthrough(worlds.forSeed(seed).plan, seed);
      const actions = playOut(game, strategy, depth);
      return {
        report: reportOn(game),
        script:
          scriptMap &&
          writeScript(seed, scriptMap, actions, game.view(), world?.syntax === "run" ? world : {}),
      };
    });
}
