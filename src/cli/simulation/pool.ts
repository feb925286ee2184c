import type { Result } from "./batch";
import type { SeedRange } from "./seed-range";

/** Small enough to keep every thread busy to the end, and the progress bar moving. */
const BATCH = 4;
/** How many batches a thread may be ahead of the one whose results are due. */
const AHEAD = 8;

/** Plays one batch of seeds at a time. */
export interface Hand {
  play(seeds: readonly string[]): Promise<Result[]>;
  dismiss(): Promise<unknown>;
}

/** The results in the order of the seeds, whatever the number of threads. */
export async function* playRange(
  range: SeedRange,
  threads: number,
  hire: (isAlone: boolean) => Hand,
): AsyncGenerator<Result[]> {
  const batches = Math.ceil(range.length / BATCH);
  const length = Math.min(threads, batches);
  const hands = Array.from({ length }, () => hire(length === 1));
  const idle = [...hands];
  const running = new Map<number, Promise<Result[]>>();
  let next = 0;
  const dispatch = (): void => {
    while (next < batches && running.size < AHEAD * hands.length) {
      const hand = idle.pop();
      if (!hand) return;
      const results = hand.play(range.slice(next * BATCH, (next + 1) * BATCH)).then((played) => {
        idle.push(hand);
        // A hand that is alone may play in this very thread, and must let its results out first.
        if (hands.length > 1) dispatch();
        return played;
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
    await Promise.all(hands.map((hand) => hand.dismiss()));
  }
}
