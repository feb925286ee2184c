import type { Result } from "./job";
import type { SeedRange } from "./seed-range";

/** A batch is small, so that every thread stays busy to the end. */
const BATCH_SIZE = 4;
/** A thread may run this many seeds ahead of the next result to be printed, which bounds memory. */
const MAX_SEEDS_AHEAD = 32;

/** Plays one batch of seeds at a time, in a worker thread. */
export interface Runner {
  /** Reports each game as soon as it ends, in the order of the seeds. */
  play(seeds: readonly string[], onResult: (result: Result) => void): Promise<void>;
  stop(): Promise<unknown>;
}

export interface PoolOptions {
  readonly threads: number;
  readonly createRunner: () => Runner;
  /** Called when a game ends, even if games of earlier seeds are still being played. */
  readonly onResult: (result: Result) => void;
  readonly signal: AbortSignal;
}

/**
 * Yields the results in the order of the seeds, whatever the number of threads. After an abort or
 * an error it yields every game that had finished, and skips the seeds that had not.
 */
export async function* playRange(
  range: SeedRange,
  { threads, createRunner, onResult, signal }: PoolOptions,
): AsyncGenerator<Result[]> {
  const length = Math.min(threads, Math.ceil(range.length / BATCH_SIZE));
  const runners = Array.from({ length }, createRunner);
  const idle = [...runners];
  /** The results that have not been yielded yet, by their seed's index in the range. */
  const finished = new Map<number, Result>();
  const errors: unknown[] = [];
  let [nextToPlay, nextToYield] = [0, 0];
  let wake = (): void => undefined;
  let isClosed = false;
  const isStopped = (): boolean => isClosed || signal.aborted || errors.length > 0;

  const fail = (error: unknown): void => {
    if (!isStopped()) errors.push(error);
    wake();
  };
  const record = (index: number, result: Result): void => {
    if (isStopped()) return;
    try {
      onResult(result);
      finished.set(index, result);
      wake();
    } catch (error) {
      fail(error);
    }
  };
  const dispatch = (): void => {
    const end = Math.min(range.length, nextToYield + MAX_SEEDS_AHEAD * runners.length);
    while (nextToPlay < end && !isStopped()) {
      const runner = idle.pop();
      if (!runner) return;
      let index = nextToPlay;
      nextToPlay += BATCH_SIZE;
      runner
        .play(range.slice(index, nextToPlay), (result) => record(index++, result))
        .then(() => {
          idle.push(runner);
          dispatch();
        }, fail);
    }
  };
  const takeInOrder = (): Result[] => {
    const results: Result[] = [];
    for (let result; (result = finished.get(nextToYield)); finished.delete(nextToYield++))
      results.push(result);
    return results;
  };

  signal.addEventListener("abort", () => wake());
  try {
    while (nextToYield < range.length && !isStopped()) {
      dispatch();
      if (finished.has(nextToYield)) yield takeInOrder();
      else await new Promise<void>((resolve) => (wake = resolve));
    }
    yield [...finished].sort(([a], [b]) => a - b).map(([, result]) => result);
    if (errors.length > 0) throw errors[0];
  } finally {
    isClosed = true;
    await Promise.all(runners.map((runner) => runner.stop()));
  }
}
