import type { StrategyName } from "../../bot/names";
import { playOut, reportOn, type Report } from "../../bot/play";
import { readGame, type GameSource } from "../../playthrough/game-source";
import { Playthrough } from "../../playthrough/playthrough";
import { writeScript } from "../../playthrough/script/write-script";
import type { WorldFactory } from "../../playthrough/worlds";
import { CATALOG } from "../files/bundled";

/** What to simulate. A job is plain data, so that it can be sent to a worker thread. */
export interface Job {
  /** A name means that each seed gets a generated world or puzzle. */
  readonly world: GameSource | string;
  /** The `map` line of each script. If this is undefined, no scripts are made. */
  readonly scriptMap: string | undefined;
}

export interface StrategyJob extends Job {
  readonly strategy: StrategyName;
  readonly depth: number;
  readonly prefer?: string | undefined;
}

export interface Result {
  readonly report: Report;
  readonly script: string | undefined;
}

export function worldsFor({ world }: Job): WorldFactory {
  if (typeof world === "string") return CATALOG.choose(world).forSeed;
  const fixed = { source: world, plan: readGame(world, "") };
  return () => fixed;
}

export function resultOf(game: Playthrough, actions: readonly string[], job: Job): Result {
  const { world, scriptMap } = job;
  const setup = typeof world === "object" && world.syntax === "run" ? world : {};
  return {
    report: reportOn(game),
    script: scriptMap && writeScript(game.seed, scriptMap, actions, game.view(), setup),
  };
}

export function strategyPlayer(job: StrategyJob): (seed: string) => Result {
  const worlds = worldsFor(job);
  return (seed) => {
    const game = new Playthrough(worlds(seed).plan, seed);
    return resultOf(game, playOut(game, job.strategy, job.depth, job.prefer), job);
  };
}
