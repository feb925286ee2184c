import { readFileSync } from "node:fs";
import { join } from "node:path";
import { plain, round, timed, type Figure } from "./figures";
import { writeTempFile, TEMP_FOLDER, runGame } from "./installed-game";

const SIDE = 500;
const TURNS = 5;

interface Cost {
  readonly seconds: number;
  readonly mebibytes: number;
}

function costOf(args: readonly string[], input = ""): Cost {
  const report = join(TEMP_FOLDER, "peak");
  const probe = writeTempFile(
    "peak-to-file.cjs",
    `process.on("exit", () => require("node:fs").writeFileSync(${JSON.stringify(report)}, String(process.resourceUsage().maxRSS)));`,
  );
  const ms = timed(() => runGame(args, input, ["--require", probe]));
  return { seconds: ms / 1000, mebibytes: Number(readFileSync(report, "utf8")) / 1024 };
}

/** Every tile holds a Koopa, a tree or a coin, but for Mario's walled corner. */
function playAndResume(height: number): Record<"Playing" | "Resuming", Cost> {
  const rows = Array.from({ length: height }, (_, y) =>
    (["m#", "##"][y] ?? "").padEnd(SIDE, "K$T$"),
  );
  const map = writeTempFile(`big-${height}.txt`, rows.join("\n"));
  const game = join(TEMP_FOLDER, `big-${height}.jsonl`);
  return {
    Playing: costOf(["--map", map, "--seed", "1", "--record", game], "5\n".repeat(TURNS)),
    Resuming: costOf(["resume", game]),
  };
}

/** Compares the limit of 250,000 things with a tenth of it. The cost of a tiny world is subtracted. */
export function* measureBigWorlds(): Generator<Figure> {
  const [least, tenth, whole] = [playAndResume(2), playAndResume(SIDE / 10), playAndResume(SIDE)];
  for (const what of ["Playing", "Resuming"] as const) {
    for (const [measure, field, unit] of [
      ["time", "seconds", "s"],
      ["peak memory", "mebibytes", "MiB"],
    ] as const) {
      const [small, large] = [tenth[what][field], whole[what][field]];
      const base = least[what][field];
      yield plain(
        `${what} ${TURNS} turns with 10x the things, ${measure}`,
        (large - base) / (small - base),
        "x",
        {
          detail: `${round(large)} ${unit}, ${round(small)} ${unit}`,
        },
      );
    }
  }
}
