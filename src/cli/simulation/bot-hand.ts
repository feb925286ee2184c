import type { Worker } from "node:worker_threads";
import { InputError } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import type { Result } from "./batch";
import type { Hand } from "./pool";
import { reasonOf, type BotJob } from "./user-bot";
import { startWorker } from "./worker";

/** Looks are counted, and not the clock's time, so that Ctrl-Z or a laptop's sleep fails no seed. */
const LOOKS = 20;

type Answer<T> = { readonly message: T } | { readonly mishap: string };

/** One life of a user's bot, in a thread that can be ended whatever the bot does. */
class BotThread {
  /** Why it is no more. */
  mishap: string | undefined;
  readonly turns = new Int32Array(new SharedArrayBuffer(4));
  private readonly worker: Worker;
  private settle: ((answer: Answer<unknown>) => void) | undefined;

  constructor(
    job: Omit<BotJob, "turns">,
    private readonly seconds: number,
    start: typeof startWorker,
  ) {
    this.worker = start({ ...job, turns: this.turns })
      .on("message", (message: unknown) => this.settle?.({ message }))
      .on("error", (error) => this.end(`threw ${reasonOf(error, job.bot)}`))
      .on("exit", (status) => this.end(`exited with status ${status}`));
  }

  ask(seed: string): Promise<Answer<Result>> {
    Atomics.store(this.turns, 0, 0);
    this.worker.postMessage(seed);
    return this.next();
  }

  async next<T>(): Promise<Answer<T>> {
    let [seen, looks] = [0, 0];
    const watch = setInterval(
      () => {
        const turns = Atomics.load(this.turns, 0);
        looks = turns === seen ? looks + 1 : 0;
        seen = turns;
        if (looks >= LOOKS) this.end(`took more than the limit of ${this.seconds} seconds`);
      },
      (1000 * this.seconds) / LOOKS,
    );
    const answer = await new Promise<Answer<unknown>>((resolve) => (this.settle = resolve));
    clearInterval(watch);
    return answer as Answer<T>;
  }

  end(mishap: string): void {
    this.settle?.({ mishap: (this.mishap ??= mishap) });
    void this.worker.terminate();
  }
}

/** A user's bot. One that hangs or brings its thread down fails that seed, and is loaded anew. */
export class BotHand implements Hand {
  private thread: BotThread | undefined;
  private isDismissed = false;

  constructor(
    private readonly job: Omit<BotJob, "turns">,
    private readonly seconds: number = LIMITS.botSeconds,
    private readonly start = startWorker,
  ) {}

  async play(seeds: readonly string[]): Promise<Result[]> {
    const results: Result[] = [];
    for (const seed of seeds) if (!this.isDismissed) results.push(await this.playSeed(seed));
    return results;
  }

  dismiss(): Promise<void> {
    this.isDismissed = true;
    this.thread?.end("was dismissed");
    return Promise.resolve();
  }

  private async playSeed(seed: string): Promise<Result> {
    const thread = this.thread && !this.thread.mishap ? this.thread : await this.load();
    const answer = thread.mishap ? { mishap: thread.mishap } : await thread.ask(seed);
    if ("message" in answer) return answer.message;
    const turns = Atomics.load(thread.turns, 0);
    const cause = `the bot ${answer.mishap}`;
    return { report: { seed, outcome: "failed", turns, cause }, script: undefined };
  }

  private async load(): Promise<BotThread> {
    const thread = (this.thread = new BotThread(this.job, this.seconds, this.start));
    const answer = await thread.next<string | undefined>();
    const fault = "message" in answer ? answer.message : `it ${answer.mishap}`;
    if (fault === undefined) return thread;
    throw new InputError({ message: `cannot be loaded as a bot: ${fault}` }, this.job.bot);
  }
}
