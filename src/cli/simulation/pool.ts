import { once } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { batchPlayer, type Job, type Result } from "./batch";
import type { SeedRange } from "./seed-range";

/** Small enough to keep every thread busy to the end, and the progress bar moving. */
const BATCH = 4;
/** How many batches a thread may be ahead of the one whose results are due. */
const AHEAD = 8;

/** A worker thread's whole life. */
export function serve(): void {
  const playBatch = batchPlayer(workerData as Job);
  parentPort?.on("message", (seeds: string[]) => parentPort?.postMessage(playBatch(seeds)));
}

/** The results in the order of the seeds, whatever the number of threads. */
export async function* playRange(
  job: Job,
  range: SeedRange,
  threads: number,
  startWorker: (job: Job) => Worker,
): AsyncGenerator<Result[]> {
  const batches = Math.ceil(range.length / BATCH);
  const seedsOf = (batch: number): string[] => range.slice(batch * BATCH, (batch + 1) * BATCH);
  if (Math.min(threads, batches) === 1) {
    const playBatch = batchPlayer(job);
    for (let batch = 0; batch < batches; batch++) yield playBatch(seedsOf(batch));
    return;
  }

  const workers = Array.from({ length: Math.min(threads, batches) }, () => startWorker(job));
  const idle = [...workers];
  const running = new Map<number, Promise<Result[]>>();
  let next = 0;
  const dispatch = (): void => {
    while (next < batches && running.size < AHEAD * workers.length) {
      const worker = idle.pop();
      if (!worker) return;
      worker.postMessage(seedsOf(next));
      const results = once(worker, "message").then(([played]) => {
        idle.push(worker);
        dispatch();
        return played as Result[];
      });
      // A failure is thrown when its batch is due, and not as an unhandled rejection before.
      results.catch(() => undefined);
      running.set(next++, results);
    }
  };
  try {
    for (let batch = 0; batch < batches; batch++) {
      dispatch();
      yield (await running.get(batch)) ?? [];
      running.delete(batch);
    }
  } finally {
    next = batches;
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
