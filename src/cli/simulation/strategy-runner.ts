import type { Result, StrategyJob } from "./job";
import type { Runner } from "./pool";
import { startWorker } from "./worker";

/** Runs a built-in strategy. Even one job gets a worker, so that the main thread can answer Ctrl-C. */
export function strategyRunner(job: StrategyJob): Runner {
  const worker = startWorker(job);
  return {
    play: (seeds, onResult) =>
      new Promise((resolve, reject) => {
        let remaining = seeds.length;
        const onMessage = (result: Result): void => {
          onResult(result);
          if (--remaining > 0) return;
          worker.off("message", onMessage).off("error", reject);
          resolve();
        };
        worker.on("message", onMessage).on("error", reject).postMessage(seeds);
      }),
    stop: () => worker.terminate(),
  };
}
