import { GRADES, mapOfGrade, type Grade } from "../../playthrough/puzzle-grades";
import { recordOf } from "../../playthrough/scores/puzzles";
import type { Score } from "../../playthrough/scores/scores";
import { GRADE_TEXTS } from "../wording/puzzles";
import { bestText } from "../wording/records/scores";
import { startsGame } from "./game-menus";
import { opensMenu, type Entry, type Menu } from "./menu";
import type { BundledWorld, MenuHost } from "./menu-host";

export function solvedText(host: MenuHost, puzzles = host.puzzles()): string {
  const scores = host.scores();
  const solved = puzzles.filter((puzzle) => recordOf(puzzle, scores) !== undefined);
  return `${solved.length} of ${puzzles.length} solved`;
}

/** The bundled puzzles come first, so that each has its own number. */
export function puzzleMenu(host: MenuHost): Menu {
  const { title, entries, start = 0 } = listOf("Puzzles", host.puzzles(), host);
  const scores = host.scores();
  const endless = GRADES.map((grade) => endlessEntry(grade, scores, host));
  const first = entries.length + 1;
  return {
    title,
    text: [`Numbers ${first} to ${first + endless.length - 1} make a new puzzle each time.`],
    entries: [...entries, ...endless, ...packEntries(host)],
    start: start < 0 ? entries.length : start,
  };
}

function listOf(name: string, puzzles: readonly BundledWorld[], host: MenuHost): Menu {
  const scores = host.scores();
  const bests = puzzles.map((puzzle) => recordOf(puzzle, scores));
  const entries = puzzles.map(({ map, name, description, par = 0 }, index): Entry => {
    const best = bests[index];
    return {
      label: name,
      notes: [`par ${par}`, best === undefined ? "" : `best ${bestText(best)}`],
      about: description,
      choose: startsGame(host, { map }),
    };
  });
  const title = `${name}: ${solvedText(host, puzzles)}`;
  return { title, entries, start: bests.indexOf(undefined) };
}

function endlessEntry(grade: Grade, scores: readonly Score[], host: MenuHost): Entry {
  const map = mapOfGrade(grade);
  const wins = scores.filter((score) => score.map === map && score.outcome === "won");
  const solved = new Set(wins.map(({ seed }) => seed)).size;
  return {
    label: `A new ${grade} puzzle`,
    notes: ["", solved > 0 ? `${solved} solved` : ""],
    about: GRADE_TEXTS[grade],
    choose: startsGame(host, { map }),
  };
}

function packEntries(host: MenuHost): Entry[] {
  const pack = host.pack();
  if (!pack) return [];
  return [
    {
      label: "This puzzle's pack",
      about: `All the puzzles in ${pack.name}`,
      choose: opensMenu(() => listOf(pack.name, pack.puzzles(), host)),
    },
  ];
}
