import type { Playthrough } from "../playthrough/playthrough";
import { LIMITS } from "../support/limits";
import { USUAL_DEPTH, type StrategyName } from "./names";
import type { Advice } from "./reasons";
import { solve } from "./search/solver";
import type { Decision } from "./situation";
import { STRATEGIES, usualStrategy } from "./strategies";

export const TURN_LIMIT = 5000;

export interface Report {
  readonly seed: string;
  /** Only a user's bot can fail, and then `cause` says how. */
  readonly outcome: "won" | "lost" | "timeout" | "failed";
  readonly turns: number;
  readonly cause: string | null;
  // These are a run's.
  readonly level?: number;
  readonly hero?: string;
  readonly badges?: readonly string[];
  readonly coins?: number;
}

/**
 * What the usual strategy would do now, or in a puzzle the solver. Neither has a memory, so they can
 * join a game at any turn.
 */
export function advise(game: Playthrough): Decision | undefined {
  if (game.isOver) return undefined;
  const { id, reason } =
    (game.plan.par === undefined ? undefined : solverAdvice(game)) ??
    STRATEGIES[usualStrategy(game.content.edition)].start(game, USUAL_DEPTH)(game);
  const entry = game.menu().find((offered) => offered.id === id);
  return entry && { entry, reason };
}

/** Nothing if the puzzle is too deep to search. A win that costs hearts is better than none. */
function solverAdvice(game: Playthrough): Advice | undefined {
  for (const mayBeHurt of game.view().mario.hp > 1 ? [false, true] : [false]) {
    const solution = solve(game, { mayBeHurt, mostStates: LIMITS.quickSolverStates });
    if (solution.result === "gave-up") return undefined;
    if (solution.result === "solved") {
      return { id: solution.actions[0] ?? "wait", reason: { winsIn: solution.actions.length } };
    }
  }
  return { id: game.choices().includes("reset") ? "reset" : "wait", reason: "no-win" };
}

/** Plays a game out, and returns its actions. */
export function playOut(game: Playthrough, strategy: StrategyName, depth = USUAL_DEPTH): string[] {
  const decide = STRATEGIES[strategy].start(game, depth);
  const actions: string[] = [];
  while (!game.isOver && actions.length < TURN_LIMIT) {
    const { id } = decide(game);
    game.step(id);
    actions.push(id);
  }
  return actions;
}

export function reportOn(game: Playthrough): Report {
  const { outcome, causeOfDeath, level, coins, mario, content } = game.view();
  return {
    seed: game.seed,
    outcome: outcome === "playing" ? "timeout" : outcome,
    turns: game.turnsPlayed,
    cause: causeOfDeath ?? null,
    ...(level && {
      level: level.number,
      hero: content.player.name,
      badges: mario.badges.map(({ name }) => name),
      coins,
    }),
  };
}
