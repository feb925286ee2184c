import { join } from "node:path";
import type { Report } from "../../src/bot/play";
import { ADVENTURE } from "../../src/playthrough/worlds";
import { atLeast, atMost, between, median, share, type Figure } from "../figures";
import { TEMP_FOLDER } from "../installed-game";
import { BADGES, HEROES, RUN } from "./bundled-run";
import { isTimeout, isWin, recordedGames, simulateRun } from "./simulations";

const SCRIPTS = join(TEMP_FOLDER, "scripts");

const simulate = (...flags: string[]): Report[] => simulateRun(ADVENTURE, flags);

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
    const timeouts = share(runs, isTimeout);
    yield atMost(`Its timeouts as ${hero}`, timeouts, 0, "%");
    choices.push(...recordedGames(SCRIPTS).flatMap((game) => game.choices));
    for (const badge of runs.flatMap(({ badges = [] }) => badges)) worn.add(badge);
  }
  const plain = share(choices, (id) => /^(move|wait)/.test(id));
  yield atMost("Its plain steps and waits", plain, 60, "%");
  yield atLeast("Badges that it comes to wear", worn.size, BADGES.length, "");
  const hardest = simulate("--rank", String(RUN.rank.length));
  yield between("It wins at the last rank", share(hardest, isWin), 10, 50, "%");
}
