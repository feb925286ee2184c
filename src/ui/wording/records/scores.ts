import { Content } from "../../../game/content/content";
import type { Edition } from "../../../game/content/edition";
import { FAILURE } from "../../../game/objectives";
import { gradeOfMap } from "../../../playthrough/puzzle-grades";
import { boardsOf, type ScoreBoard } from "../../../playthrough/scores/score-boards";
import { isHurtWin, type PuzzleRecord } from "../../../playthrough/scores/puzzles";
import { isQuestScore } from "../../../playthrough/scores/quest-records";
import type { Score } from "../../../playthrough/scores/scores";
import { isAssisted } from "../../../playthrough/scores/points";
import { printable } from "../../../support/user-text";
import { capitalised, named } from "../names";
import { bestLines, featCountText, featLines } from "./feats";
import { table } from "../table";

type Column = readonly [heading: string, cell: (score: Score) => string | number | undefined];

/** Gives one table for each board. A figure that an older line lacks is shown as "-". */
export function scoreLines(scores: readonly Score[], editions: readonly Edition[]): string[] {
  if (scores.length === 0) return ["No game has been finished yet."];
  const contents = editions.map((edition) => new Content(edition));
  // A score does not keep its world file, so a kind that the file defined is named by its id.
  const killer = ({ cause }: Score): string => {
    if (cause === FAILURE) return "failed goal";
    const content = contents.find((some) => some.findKind(cause ?? ""));
    return content ? named(cause ?? "", content).name : (cause ?? "mystery");
  };
  const result: Column = [
    "Result",
    (score) => (score.outcome === "won" ? winText(score) : `lost: ${killer(score)}`),
  ];
  const boards = boardsOf(scores).map((board) => [
    printable(titleOf(board)),
    ...rowsOf(board, result),
  ]);
  const heroes = heroesOf(editions);
  const quest = scores.some(isQuestScore)
    ? [
        ["The quest's best results, unassisted", ...bestLines(scores, heroes)],
        [`The quest's feats: ${featCountText(scores)}`, ...featLines(scores)],
      ]
    : [];
  return [...boards, ...quest].flatMap((lines) => ["", ...lines]).slice(1);
}

export const heroesOf = (editions: readonly Pick<Edition, "heroes">[]): string[] => [
  ...new Set(editions.flatMap(({ heroes }) => heroes.map(({ name }) => name))),
];

const winText = (win: Score): string => (isHurtWin(win) ? "won, hurt" : "won");

/** Gives a puzzle's best for a list: "5 *" at par, or "3 (hurt)". */
export const bestText = ({ best, isBestHurt, hasMadePar }: PuzzleRecord): string =>
  `${best}${isBestHurt ? " (hurt)" : ""}${hasMadePar ? " *" : ""}`;

function titleOf({ type, scores: [{ map, hero, rank }] }: ScoreBoard): string {
  if (type === "puzzles") return "Puzzles, the best of each";
  return type === "run" ? `${map}: ${capitalised(hero ?? "")}, rank ${rank ?? 1}` : map;
}

const TURNS: Column = ["Turns", ({ turns }) => turns];
const AIDS: readonly Column[] = [
  ["Undos", ({ undos }) => undos],
  ["Hints", ({ hints }) => hints],
];
const DATE: Column = ["Date", ({ date }) => date.slice(0, 10)];
const SEED: Column = ["Seed", ({ seed }) => seed];

function rowsOf({ type, scores }: ScoreBoard, result: Column): string[] {
  const places = new Map(scores.map((score, index) => [score, index + 1]));
  const place: Column = ["#", (score) => places.get(score)];
  // An edited puzzle has a row for each version. The one played last comes first, and needs no note.
  const versionNote = (score: Score): string => {
    if (gradeOfMap(score.map)) return `seed ${score.seed}`;
    if (scores.find(({ map }) => map === score.map) === score) return "";
    return score.version === undefined ? "older score" : "other version";
  };
  const columns: Record<ScoreBoard["type"], readonly Column[]> = {
    world: [
      place,
      result,
      TURNS,
      ["Foes", ({ enemies }) => enemies],
      ["Coins", ({ coins }) => coins],
      ...AIDS,
      DATE,
      SEED,
    ],
    run: [
      place,
      ["Points", ({ points }) => points],
      result,
      [scores[0].badges ? "Stop" : "Level", ({ level }) => level],
      TURNS,
      DATE,
      SEED,
      ["", (score) => (isAssisted(score) ? "assisted" : "")],
    ],
    puzzles: [
      ["Map", ({ map }) => map],
      result,
      TURNS,
      ["Par", ({ par }) => par],
      ...AIDS,
      DATE,
      ["", versionNote],
    ],
  };
  return table([
    columns[type].map(([heading]) => heading),
    ...scores.map((score) =>
      columns[type].map(([, cell]) => printable(String(cell(score) ?? "-"))),
    ),
  ]);
}
