import { parentPort, Worker, workerData } from "node:worker_threads";
import { batchPlayer, type StrategyJob } from "./batch";
import { loadBot, type BotJob } from "./user-bot";
import { WORKER_FLAG } from "./worker-flag";

/** What a thread prints goes to stderr, because stdout is the report's. */
export function startWorker(job: StrategyJob | BotJob): Worker {
  const options = { workerData: job, argv: [WORKER_FLAG], stdout: true };
  const worker = new Worker(process.argv[1] ?? "", options);
  worker.stdout.on("data", (printed: Buffer) => process.stderr.write(printed));
  return worker;
}

/** A worker thread's whole life. A user's bot first answers why it cannot be loaded, or nothing. */
export async function serve(): Promise<void> {
  const job = workerData as StrategyJob | BotJob;
  const answer = (message: unknown): void => parentPort?.postMessage(message);
  if ("strategy" in job) {
    const playBatch = batchPlayer(job);
    parentPort?.on("message", (seeds: string[]) => answer(playBatch(seeds)));
    return;
  }
  const play = await loadBot(job);
  // Printing is asynchronous in a thread, and what has not gone out when it is ended is lost.
  const afterPrinting = (message: unknown): void => {
    process.stdout.write("", () => process.stderr.write("", () => answer(message)));
  };
  afterPrinting(typeof play === "string" ? play : undefined);
  if (typeof play !== "string")
    parentPort?.on("message", (seed: string) => void play(seed).then(afterPrinting));
}
