import { InputError, type Fault } from "../../support/input-error";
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
        const onError = (error: Error): void => reject(restored(error));
        const onMessage = (result: Result): void => {
          onResult(result);
          if (--remaining > 0) return;
          worker.off("message", onMessage).off("error", onError);
          resolve();
        };
        worker.on("message", onMessage).on("error", onError).postMessage(seeds);
      }),
    stop: () => worker.terminate(),
  };
}

/** An error loses its class on the way from a thread, but a fault in a user's run is no crash of ours. */
function restored(error: Error): Error {
  return "fault" in error ? new InputError(error.fault as Fault) : error;
}
