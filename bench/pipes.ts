import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { A_SECOND, BUILDS, compared, onEachBuild } from "./comparison";
import { interleavedMedians, percentile, plain, round, type Figure } from "./figures";
import {
  BIN,
  ENV,
  OURS,
  writeTempFile,
  TEMP_FOLDER,
  pacing,
  runGame,
  timeOf,
  type Build,
} from "./installed-game";

const demoArgs = (turns: number, map = "classic"): string[] => [
  "demo",
  "--quiet",
  writeTempFile(`${turns}-${map}.txt`, `map ${map}\n5 x${turns}\n`),
];

async function throughput(): Promise<Figure[]> {
  const piped = await onEachBuild(
    3,
    (build) => 20_000 / (timeOf(["--seed", "1"], pacing(20_000), build) / 1000),
  );
  const scripted = await onEachBuild(
    1,
    (build) => 100_000 / (timeOf(demoArgs(100_000), "", build) / 1000),
  );
  return [
    compared("Piped plain turns", piped, A_SECOND),
    compared("Scripted turns", scripted, A_SECOND),
  ];
}

/** Writes a zone of dirt in which Koopas are fenced in by floor, so that they cannot reach Mario. */
function writePenWorld(koopas: number, side: number): string {
  const rows = Array.from({ length: side }, (_, y) => {
    const herd = y >= 3 && y < 3 + koopas / 10 ? "K..".repeat(10) : "";
    const row =
      y === 0 ? "m" : y < 3 || y === 3 + koopas / 10 ? "_".repeat(31) : herd && `${herd}_`;
    return row.padEnd(side, ".");
  });
  const name = `pen-${koopas}-${side}.txt`;
  writeTempFile(name, rows.join("\n"));
  return name;
}

async function scaling(): Promise<Figure[]> {
  const cost = (map: string, turns: number) => () =>
    (timeOf(demoArgs(turns, map)) - timeOf(demoArgs(1, map))) / turns;
  const [usual = NaN, vast = NaN, some = NaN, crowded = NaN] = await interleavedMedians(3, [
    cost(writePenWorld(20, 100), 20_000),
    cost(writePenWorld(20, 317), 20_000),
    cost(writePenWorld(100, 110), 15_000),
    cost(writePenWorld(1000, 110), 1500),
  ]);
  return [
    plain("A turn with 10x the area", vast / usual, "x"),
    plain("A turn with 10x the actors", crowded / some, "x", {
      detail: `${round(1000 * crowded)} µs, ${round(1000 * some)} µs`,
    }),
  ];
}

/** Measures the live heap once the program has read all its input, and before it lets go of the game. */
function heapAfter(turns: number): number {
  const report = join(TEMP_FOLDER, "heap");
  const probe = writeTempFile(
    "probe.cjs",
    `process.stdin.prependListener("end", () => {
      gc();
      const { heapUsed, arrayBuffers } = process.memoryUsage();
      require("node:fs").writeFileSync(${JSON.stringify(report)}, String(heapUsed + arrayBuffers));
    });`,
  );
  runGame(["--seed", "1"], pacing(turns), ["--expose-gc", "--require", probe]);
  return Number(readFileSync(report, "utf8")) / 1e6;
}

function heap(): Figure {
  const [early, late] = [heapAfter(10_000), heapAfter(100_000)];
  return plain("Heap after 100,000 turns, over 10,000", late / early, "x", {
    detail: `${round(late)} MB, ${round(early)} MB`,
  });
}

export async function* measureThreads(): AsyncGenerator<Figure> {
  const simulate = (jobs: string, build?: Build): number =>
    timeOf(["simulate", "--seeds", "1..100", "--jobs", jobs], "", build) / 1000;
  const one = await onEachBuild(1, (build) => simulate("1", build));
  const two = simulate("2");
  yield compared("100 classic bot games on one thread", one, " s");
  yield plain("`simulate --jobs 2`, over one job", one.ours / two, "x", {
    detail: `${round(two)} s`,
  });
}

const recordingOf = (turns: number, { home }: Build): string => join(home, `${turns}.jsonl`);

function record(turns: number, build = OURS): string {
  const path = recordingOf(turns, build);
  runGame(["--seed", "1", "--record", path], pacing(turns), [], build);
  return path;
}

/** Undoes 200 turns in a row, which meets every distance from a snapshot. */
async function undoTimes(path: string): Promise<number[]> {
  const copy = join(TEMP_FOLDER, "undone.jsonl");
  copyFileSync(path, copy);
  const child = spawn(process.execPath, [BIN, "resume", copy, "--json"], { env: ENV });
  const frames = createInterface(child.stdout);
  const times: number[] = [];
  await once(frames, "line");
  while (times.length < 200) {
    const start = performance.now();
    child.stdin.write("z\n");
    await once(frames, "line");
    times.push(performance.now() - start);
  }
  child.stdin.end();
  await once(child, "close");
  return times;
}

async function gameFiles(): Promise<Figure[]> {
  for (const build of BUILDS) record(10_000, build);
  const resumed = await onEachBuild(
    5,
    (build) => timeOf(["resume", recordingOf(10_000, build)], "", build) - timeOf([], "", build),
  );
  const undos = await undoTimes(recordingOf(10_000, OURS));
  return [
    compared("Resuming 10,000 turns, beyond a new game", resumed, " ms"),
    plain("An undo, the slowest of 200", percentile(undos, 1), " ms", {
      detail: `median ${round(percentile(undos, 0.5))} ms`,
    }),
    plain("A game file of 500 turns", statSync(record(500)).size / 1000, " KB"),
  ];
}

async function generating(): Promise<Figure> {
  const times = await onEachBuild(
    11,
    (build) => timeOf(["generate", "--seed", "1"], "", build) - timeOf(["--version"], "", build),
  );
  return compared("`generate`, beyond `--version`", times, " ms");
}

export async function* measurePipes(): AsyncGenerator<Figure> {
  yield* await throughput();
  yield* await scaling();
  yield heap();
  yield* await gameFiles();
  yield await generating();
}
