import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Report } from "../../src/bot/play";
import { parseScript } from "../../src/playthrough/script/parse-script";
import { atLeast, atMost, median, round, type Figure } from "../figures";
import { TEMP_FOLDER, runGame } from "../installed-game";
import { BADGES, HEROES, RUN, FIRST_UNTUNED_SEED } from "./bundled-run";

const SEEDS = 100;
const SCRIPTS = join(TEMP_FOLDER, "scripts");

function simulate(...flags: string[]): Report[] {
  const seeds = `${FIRST_UNTUNED_SEED}..${FIRST_UNTUNED_SEED + SEEDS - 1}`;
  return runGame(["simulate", "--map", "adventure", "--seeds", seeds, "--json", ...flags])
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Report);
}

const share = <T>(all: readonly T[], counts: (one: T) => boolean): number =>
  (100 * all.filter(counts).length) / all.length;
const isWin = ({ outcome }: Report): boolean => outcome === "won";

const between = (
  name: string,
  value: number,
  least: number,
  most: number,
  unit: string,
): Figure => ({
  name,
  measured: `${round(value)}${unit}`,
  target: `${least} to ${most}${unit}`,
  holds: least <= value && value <= most,
});

function recordedChoices(): string[] {
  return readdirSync(SCRIPTS).flatMap((name) =>
    parseScript(readFileSync(join(SCRIPTS, name), "utf8")).instructions.flatMap((step) =>
      "times" in step ? new Array<string>(step.times).fill(step.choice) : [],
    ),
  );
}

export function* measureBalance(): Generator<Figure> {
  for (const strategy of ["random", "rush"])
    yield atMost(`\`${strategy}\` wins`, share(simulate("--strategy", strategy), isWin), 0, "%");
  const depthOne = simulate("--depth", "1");
  yield atMost("Depth 1 wins", share(depthOne, isWin), 5, "%");
  const passes = share(depthOne, ({ level = 0 }) => level > 1);
  yield atLeast("Depth 1 passes the first level", passes, 80, "%");
  yield between("Depth 2 wins", share(simulate("--depth", "2"), isWin), 15, 60, "%");

  const choices: string[] = [];
  const worn = new Set<string>();
  for (const hero of HEROES) {
    const runs = simulate("--hero", hero, "--record", SCRIPTS);
    yield atLeast(`The planner wins as ${hero}`, share(runs, isWin), 85, "%");
    const turns = median(runs.filter(isWin).map((report) => report.turns));
    yield between(`Its median turns to win as ${hero}`, turns, 400, 900, "");
    const timeouts = share(runs, ({ outcome }) => outcome === "timeout");
    yield atMost(`Its timeouts as ${hero}`, timeouts, 0, "%");
    choices.push(...recordedChoices());
    for (const badge of runs.flatMap(({ badges = [] }) => badges)) worn.add(badge);
  }
  const plain = share(choices, (id) => /^(move|wait)/.test(id));
  yield atMost("Its plain steps and waits", plain, 60, "%");
  yield atLeast("Badges that it comes to wear", worn.size, BADGES.length, "");
  const hardest = simulate("--rank", String(RUN.rank.length));
  yield between("It wins at the last rank", share(hardest, isWin), 10, 50, "%");
}
