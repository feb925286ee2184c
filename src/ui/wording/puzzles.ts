import type { Solver } from "../../bot/search/solver";
import type { Grade } from "../../playthrough/puzzle-grades";
import { count } from "./names";

export const GRADE_TEXTS: Readonly<Record<Grade, string>> = {
  easy: "A new room each time, with a par of 4 to 6.",
  medium: "A new room each time. Two turns of foresight are not enough.",
  hard: "A new room each time, with a par of 10 or more.",
};

export const progressText = (states: number | string): string =>
  `Making a puzzle: ${states} states tried`;

export const NO_WIN = "there is no win without losing a heart";

export function gaveUpText({ mostStates, depth }: Solver): string {
  return `the solver gave up at its limit of ${mostStates} states; no win takes fewer than ${count(depth, "turn")}`;
}
