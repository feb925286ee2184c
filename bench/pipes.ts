import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { atLeast, atMost, interleavedMedians, percentile, round, type Figure } from "./figures";
import { BIN, ENV, writeTempFile, TEMP_FOLDER, pacing, runGame, timeOf } from "./installed-game";

const demoArgs = (turns: number, map = "classic"): string[] => [
  "demo",
  "--quiet",
  writeTempFile(`${turns}-${map}.txt`, `map ${map}\n5 x${turns}\n`),
];

async function throughput(): Promise<Figure[]> {
  const [piped = NaN, scripted = NaN] = await interleavedMedians(3, [
    () => timeOf(["--seed", "1"], pacing(20_000)),
    () => timeOf(demoArgs(100_000)),
  ]);
  return [
    atLeast("Piped plain turns a second", 20_000 / (piped / 1000), 5000, ""),
    atLeast("Scripted turns a second", 100_000 / (scripted / 1000), 20_000, ""),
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
    cost(writePenWorld(20, 100), 50_000),
    cost(writePenWorld(20, 317), 50_000),
    cost(writePenWorld(100, 110), 40_000),
    cost(writePenWorld(1000, 110), 4000),
  ]);
  return [
    atMost("A turn with 10x the area", vast / usual, 1.5, "x"),
    atMost("A turn with 10x the actors", crowded / some, 11, "x", {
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
  return atMost("Heap after 100,000 turns, over 10,000", late / early, 1.1, "x", {
    detail: `${round(late)} MB, ${round(early)} MB`,
  });
}

export async function* measureThreads(): AsyncGenerator<Figure> {
  const simulate = (count: string) => () =>
    timeOf(["simulate", "--seeds", "1..1000", "--jobs", count]) / 1000;
  const [one = NaN, two = NaN] = await interleavedMedians(1, [simulate("1"), simulate("2")]);
  yield atMost("1,000 classic bot games on one core", one, 20, " s");
  yield atLeast("`simulate --jobs 2`, over one job", one / two, 1.6, "x", {
    detail: `${round(two)} s, ${round(one)} s`,
  });
}

function record(turns: number): string {
  const path = join(TEMP_FOLDER, `${turns}.jsonl`);
  runGame(["--seed", "1", "--record", path], pacing(turns));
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
  const long = record(10_000);
  const [fresh = NaN, resumed = NaN] = await interleavedMedians(9, [
    () => timeOf([]),
    () => timeOf(["resume", long]),
  ]);
  const undos = await undoTimes(long);
  return [
    atMost("Resuming 10,000 turns, beyond a new game", resumed - fresh, 200, " ms"),
    atMost("An undo, the slowest of 200", percentile(undos, 1), 20, " ms", {
      detail: `median ${round(percentile(undos, 0.5))} ms`,
    }),
    atMost("A game file of 500 turns", statSync(record(500)).size / 1000, 200, " KB"),
  ];
}

async function generating(): Promise<Figure> {
  let seed = 0;
  const [bare = NaN, generated = NaN] = await interleavedMedians(21, [
    () => timeOf(["--version"]),
    () => timeOf(["generate", "--seed", String(++seed)]),
  ]);
  return atMost("`generate`, beyond `--version`", generated - bare, 50, " ms");
}

export async function* measurePipes(): AsyncGenerator<Figure> {
  yield* await throughput();
  yield* await scaling();
  yield heap();
  yield* await gameFiles();
  yield await generating();
}
