import { join } from "node:path";
import { NO_BADGES } from "../../src/bot/names";
import type { Report } from "../../src/bot/play";
import { CATALOG, RUNS } from "../../src/cli/files/bundled";
import { BADGE_FAMILIES } from "../../src/game/effects";
import { Playthrough } from "../../src/playthrough/playthrough";
import { QUEST } from "../../src/playthrough/worlds";
import { readQuest } from "../../src/worlds/quests/file/read-quest";
import { atLeast, atMost, between, round, share, type Figure } from "../figures";
import { TEMP_FOLDER } from "../installed-game";
import { HEROES } from "./bundled-run";
import { feelOf } from "./quest-feel";
import { QuestRecord } from "./quest-record";
import { isTimeout, isWin, recordedGames, simulateRun } from "./simulations";

const simulate = (...flags: string[]): Report[] => simulateRun(QUEST, flags);

/** Measures what a person would feel in the planner's runs, and how often it wins as Mario. */
export function* measureQuestFeel(): Generator<Figure> {
  const scripts = join(TEMP_FOLDER, "quests");
  yield* plannerFigures("mario", simulate("--record", scripts));
  const { forSeed } = CATALOG.choose(QUEST);
  const records = recordedGames(scripts).map(({ seed, choices }) => {
    const record = new QuestRecord(new Playthrough(forSeed(seed).plan, seed));
    for (const id of choices) record.step(id);
    return record;
  });
  yield* feelOf(records);
}

/** Measures how often the other bots, heroes and ranks win. */
export function* measureQuestWins(): Generator<Figure> {
  const quest = readQuest(RUNS.read(QUEST));
  for (const strategy of ["random", "rush"])
    yield atMost(`\`${strategy}\` wins`, share(simulate("--strategy", strategy), isWin), 0, "%");
  const depthOne = simulate("--depth", "1");
  const firstBoss = (quest.place[0]?.stops ?? 0) + 1;
  yield atMost("Depth 1 wins", share(depthOne, isWin), 10, "%");
  const passes = share(depthOne, ({ level = 0 }) => level > firstBoss);
  yield atLeast("Depth 1 passes the first boss", passes, 50, "%");

  const depthTwo = (...flags: string[]): number => share(simulate("--depth", "2", ...flags), isWin);
  const wins = depthTwo();
  yield between("Depth 2 wins", wins, 25, 70, "%");
  yield atMost("Depth 2 wins with no badge", depthTwo("--prefer", NO_BADGES), wins / 2, "%");
  const rates = BADGE_FAMILIES.map((family) => depthTwo("--prefer", family));
  const detail = BADGE_FAMILIES.map((family, at) => `${family} ${round(rates[at] ?? 0)}%`).join(
    ", ",
  );
  const spread = Math.max(...rates) - Math.min(...rates);
  yield atMost("The families differ by", spread, 25, " points", { detail });

  for (const hero of HEROES.slice(1)) yield* plannerFigures(hero, simulate("--hero", hero));
  const hardest = simulate("--rank", String(quest.rank.length));
  yield between("The planner wins at the last rank", share(hardest, isWin), 10, 60, "%");
  yield atMost("Its timeouts there", share(hardest, isTimeout), 0, "%");
}

function* plannerFigures(hero: string, runs: readonly Report[]): Generator<Figure> {
  yield atLeast(`The planner wins as ${hero}`, share(runs, isWin), 85, "%");
  yield atMost(`Its timeouts as ${hero}`, share(runs, isTimeout), 0, "%");
}
