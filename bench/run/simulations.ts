import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Report } from "../../src/bot/play";
import { parseScript } from "../../src/playthrough/script/parse-script";
import { runGame } from "../installed-game";
import { FIRST_UNTUNED_SEED } from "./bundled-run";

const SEEDS = 100;

/** Lets the real command play a run on seeds that it was not tuned on. */
export function simulateRun(map: string, flags: readonly string[]): Report[] {
  const seeds = `${FIRST_UNTUNED_SEED}..${FIRST_UNTUNED_SEED + SEEDS - 1}`;
  return runGame(["simulate", "--map", map, "--seeds", seeds, "--json", ...flags])
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Report);
}

export const isWin = ({ outcome }: Report): boolean => outcome === "won";
export const isTimeout = ({ outcome }: Report): boolean => outcome === "timeout";

/** Reads the choices of each game that `simulate --record` has left in a folder. */
export function recordedGames(folder: string): { seed: string; choices: string[] }[] {
  return readdirSync(folder).map((name) => ({
    seed: basename(name, ".txt"),
    choices: parseScript(readFileSync(join(folder, name), "utf8")).instructions.flatMap((step) =>
      "times" in step ? new Array<string>(step.times).fill(step.choice) : [],
    ),
  }));
}
