import { once } from "node:events";
import { batchPlayer, type Result, type StrategyJob } from "./batch";
import type { Hand } from "./pool";
import { startWorker } from "./worker";

/** One of our own strategies. If it is the only hand, it needs no thread. */
export function strategyHand(job: StrategyJob, isAlone: boolean): Hand {
  if (isAlone) {
    const playBatch = batchPlayer(job);
    return { play: (seeds) => Promise.resolve(playBatch(seeds)), dismiss: () => Promise.resolve() };
  }
  const worker = startWorker(job);
  return {
    async play(seeds) {
      worker.postMessage(seeds);
      return ((await once(worker, "message")) as [Result[]])[0];
    },
    dismiss: () => worker.terminate(),
  };
}
