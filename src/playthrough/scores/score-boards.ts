import { isHurtWin } from "./puzzles";
import type { Score } from "./scores";
import { isAssisted } from "./points";

/**
 * A board holds scores that can be compared: those of one world, those of one run with one hero and
 * rank, or those of the puzzles.
 */
export interface ScoreBoard {
  readonly type: "world" | "run" | "puzzles";
  readonly scores: readonly [Score, ...Score[]];
}

type Group = [Score, ...Score[]];

const typeOf = ({ points, par }: Score): ScoreBoard["type"] =>
  points !== undefined ? "run" : par !== undefined ? "puzzles" : "world";

/** Groups scores, given best first, into boards. The board that was last played on comes first. */
export function boardsOf(ranked: readonly Score[]): ScoreBoard[] {
  const boards = groupBy(ranked, (score) =>
    typeOf(score) === "puzzles" ? [] : [score.map, score.hero, score.rank],
  );
  return boards.sort(lastPlayedFirst).map((scores) => {
    const type = typeOf(scores[0]);
    return { type, scores: ORDERS[type](scores) };
  });
}

const latestDate = (scores: Group): string =>
  scores.reduce((last, { date }) => (date > last ? date : last), "");
const lastPlayedFirst = (a: Group, b: Group): number => (latestDate(a) < latestDate(b) ? 1 : -1);

const ORDERS: Readonly<Record<ScoreBoard["type"], (scores: Group) => Group>> = {
  world: (scores) => scores,
  // Undo can win any run, so every unassisted run ranks above every assisted one.
  run: (scores) =>
    scores.sort(
      (a, b) => Number(isAssisted(a)) - Number(isAssisted(b)) || (b.points ?? 0) - (a.points ?? 0),
    ),
  puzzles(scores) {
    // Par is for a win unhurt, so such a win is better than any that cost a heart.
    const bests = groupBy(scores, ({ map, par, version }) => [map, par, version])
      .sort(lastPlayedFirst)
      .map((group) => group.find((it) => it.outcome === "won" && !isHurtWin(it)) ?? group[0]);
    const [first = scores[0], ...rest] = bests.sort(byNumberedName);
    return [first, ...rest];
  },
};

/** Sorts "puzzle-2" before "puzzle-10", whatever the locale. */
const byNumberedName = ({ map: a }: Score, { map: b }: Score): number =>
  a.length - b.length || Number(a > b) - Number(a < b);

function groupBy(scores: readonly Score[], keyOf: (score: Score) => unknown[]): Group[] {
  const groups = new Map<string, Group>();
  for (const score of scores) {
    const key = JSON.stringify(keyOf(score));
    const group = groups.get(key);
    if (group) group.push(score);
    else groups.set(key, [score]);
  }
  return [...groups.values()];
}
