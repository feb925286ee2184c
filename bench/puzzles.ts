import { spawnSync } from "node:child_process";
import { atMost, median, round, type Figure } from "./figures";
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
    const seconds = Array.from({ length: seeds }, (_, index) => {
      const args = ["-r", report, BIN, "generate", "--puzzle", grade, "--seed", String(index + 1)];
      return Number(spawnSync(process.execPath, args, { env: ENV, encoding: "utf8" }).stderr) / 1e6;
    });
    yield atMost(`\`generate --puzzle ${grade}\`, median`, median(seconds), target, " s", {
      detail: `the slowest ${round(Math.max(...seconds))} s`,
    });
  }
}
