import { parentPort, Worker, workerData } from "node:worker_threads";
import { strategyPlayer, type StrategyJob } from "./job";
import { loadBot, type BotJob } from "./user-bot";
import { WORKER_FLAG } from "./worker-flag";

/** A search keeps its copies for a few turns. In Node's usual 48 MB they would be moved again and again. */
const resourceLimits = { maxYoungGenerationSizeMb: 192 };

/** What a worker prints goes to stderr, because stdout is reserved for the report. */
export function startWorker(job: StrategyJob | BotJob): Worker {
  const options = { workerData: job, argv: [WORKER_FLAG], stdout: true, resourceLimits };
  const worker = new Worker(process.argv[1] ?? "", options);
  worker.stdout.on("data", (printed: Buffer) => process.stderr.write(printed));
  return worker;
}

/** The main function of a worker. With a user's bot, its first message is the load error, if any. */
export async function serve(): Promise<void> {
  const job = workerData as StrategyJob | BotJob;
  const answer = (message: unknown): void => parentPort?.postMessage(message);
  if ("strategy" in job) {
    const playSeed = strategyPlayer(job);
    parentPort?.on("message", (seeds: string[]) => seeds.forEach((seed) => answer(playSeed(seed))));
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
