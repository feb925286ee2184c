import progress from "cli-progress";
import { solve, Solver, type Solution } from "../bot/search/solver";
import type { WorldPlan } from "../game/content/plan";
import { Playthrough } from "../playthrough/playthrough";
import { LIMITS } from "../support/limits";
import type { Task } from "../support/task";
import { count } from "../ui/wording/names";
import { gaveUpText, NO_WIN, progressText } from "../ui/wording/puzzles";

/** The solver takes only worlds without chance, where every seed gives the same game. */
export const ANY_SEED = "1";

const STATES_PER_UPDATE = 200;

/** Runs a search to its end, with a progress bar if someone is watching. */
export function withProgress(solver: Solver): Solution {
  const format = "Solving [{bar}] {value} of at most {total} states, {depth} turns deep";
  const bar = new progress.SingleBar({
    format,
    barsize: 20,
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(solver.mostStates, 0, { depth: 1 });
  try {
    for (;;) {
      const solution = solver.advance(STATES_PER_UPDATE);
      if (solution) return solution;
      bar.update(solver.states, { depth: solver.depth });
    }
  } finally {
    bar.stop();
  }
}

/** Does the work of making a puzzle, if there is any, and shows its progress to whoever is watching. */
export function makeWithProgress(task: Task<unknown> | undefined): void {
  if (!task || task.isDone) return;
  const format = progressText("{value}");
  const bar = new progress.SingleBar({ format, clearOnComplete: true, linewrap: true });
  bar.start(Infinity, task.steps);
  while (!task.advance(STATES_PER_UPDATE)) bar.update(task.steps);
  bar.stop();
}

/** Solves a puzzle, and returns what is wrong with its par, if anything is. */
export function judgePar(plan: WorldPlan): string | undefined {
  if (plan.par === undefined) return undefined;
  const solver = new Solver(new Playthrough(plan, ANY_SEED));
  const solution = withProgress(solver);
  if (solution.result !== "solved") {
    return solution.result === "gave-up"
      ? `par ${plan.par} cannot be proved: ${gaveUpText(solver)}`
      : `par is ${plan.par}, but ${NO_WIN}`;
  }
  const { length } = solution.actions;
  return length === plan.par
    ? undefined
    : `par is ${plan.par}, but the shortest win without losing a heart takes ${count(length, "turn")}`;
}

/** Whether the solver can try every way to play a world, at any cost in hearts, and finds no win. */
export function provesNoWin(plan: WorldPlan): boolean {
  if (plan.content.edition.hasDice) return false;
  const options = { mayBeHurt: true, mostStates: LIMITS.checkSolverStates };
  return solve(new Playthrough(plan, ANY_SEED), options).result === "unsolvable";
}
