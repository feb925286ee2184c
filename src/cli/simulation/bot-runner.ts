import type { Worker } from "node:worker_threads";
import { InputError } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import type { Result } from "./job";
import type { Runner } from "./pool";
import { reasonOf, STEPS, TURNS, type BotJob } from "./user-bot";
import { startWorker } from "./worker";

/** The time limit counts checks, not clock time, so that Ctrl-Z or a laptop's sleep fails no seed. */
const CHECKS_PER_LIMIT = 20;

type Answer<T> = { readonly message: T } | { readonly failure: string };

/** A worker that has loaded a user's bot. It can be terminated whatever the bot does. */
class BotThread {
  /** Why the thread ended, once it has. */
  failure: string | undefined;
  readonly turns = new Int32Array(new SharedArrayBuffer(8));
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
    this.turns.fill(0);
    this.worker.postMessage(seed);
    return this.next();
  }

  async next<T>(): Promise<Answer<T>> {
    let [seen, idleChecks] = [0, 0];
    const watch = setInterval(
      () => {
        const turns = Atomics.load(this.turns, STEPS);
        idleChecks = turns === seen ? idleChecks + 1 : 0;
        seen = turns;
        if (idleChecks >= CHECKS_PER_LIMIT)
          this.end(`took more than the limit of ${this.seconds} seconds`);
      },
      (1000 * this.seconds) / CHECKS_PER_LIMIT,
    );
    const answer = await new Promise<Answer<unknown>>((resolve) => (this.settle = resolve));
    clearInterval(watch);
    return answer as Answer<T>;
  }

  end(failure: string): void {
    this.settle?.({ failure: (this.failure ??= failure) });
    void this.worker.terminate();
  }
}

/** Runs a user's bot. A bot that hangs or crashes its thread fails that seed, and is loaded again. */
export class BotRunner implements Runner {
  private thread: BotThread | undefined;
  private isStopped = false;

  constructor(
    private readonly job: Omit<BotJob, "turns">,
    private readonly seconds: number = LIMITS.botSeconds,
    private readonly start = startWorker,
  ) {}

  async play(seeds: readonly string[], onResult: (result: Result) => void): Promise<void> {
    for (const seed of seeds) if (!this.isStopped) onResult(await this.playSeed(seed));
  }

  stop(): Promise<void> {
    this.isStopped = true;
    this.thread?.end("was stopped");
    return Promise.resolve();
  }

  private async playSeed(seed: string): Promise<Result> {
    const thread = this.thread && !this.thread.failure ? this.thread : await this.load();
    const answer = thread.failure ? { failure: thread.failure } : await thread.ask(seed);
    if ("message" in answer) return answer.message;
    const turns = Atomics.load(thread.turns, TURNS);
    const cause = `the bot ${answer.failure}`;
    return { report: { seed, outcome: "failed", turns, cause }, script: undefined };
  }

  private async load(): Promise<BotThread> {
    const thread = (this.thread = new BotThread(this.job, this.seconds, this.start));
    const answer = await thread.next<string | undefined>();
    const fault = "message" in answer ? answer.message : `it ${answer.failure}`;
    if (fault === undefined) return thread;
    throw new InputError({ message: `cannot be loaded as a bot: ${fault}` }, this.job.bot);
  }
}
