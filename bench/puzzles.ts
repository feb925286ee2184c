import { spawnSync } from "node:child_process";
import { atMost, median, round, timed, type Figure } from "./figures";
import { BIN, ENV, writeTempFile } from "./installed-game";

const GRADES = [
  { grade: "easy", seeds: 21, target: 2 },
  { grade: "medium", seeds: 21, target: 2 },
  { grade: "hard", seeds: 9, target: 15 },
];

/** Takes the CPU time of the whole command, which other work on the machine disturbs least. */
export function* measurePuzzles(): Generator<Figure> {
  const report = writeTempFile(
    "cpu.cjs",
    `process.on("exit", () => console.error(process.cpuUsage().user + process.cpuUsage().system));`,
  );
  for (const { grade, seeds, target } of GRADES) {
    const seconds: number[] = [];
    const elapsed = Array.from({ length: seeds }, (_, index) => {
      const args = ["-r", report, BIN, "generate", "--puzzle", grade, "--seed", String(index + 1)];
      return timed(() => {
        const { stderr } = spawnSync(process.execPath, args, { env: ENV, encoding: "utf8" });
        seconds.push(Number(stderr) / 1e6);
      });
    });
    yield atMost(`\`generate --puzzle ${grade}\`, median CPU`, median(seconds), target, " s", {
      detail: `the slowest ${round(Math.max(...seconds))} s; ${round(median(elapsed) / 1000)} s by the clock`,
    });
  }
}
