import type { Playthrough } from "../playthrough/playthrough";
import { LIMITS } from "../support/limits";
import { inOneGo, type Work } from "../support/task";
import { USUAL_DEPTH, type StrategyName } from "./names";
import type { Advice } from "./reasons";
import { solveInSteps } from "./search/solver";
import type { Decision } from "./playbooks/situation";
import { startPlayer, strategiesFor } from "./strategies";

export const TURN_LIMIT = 5000;

export interface Report {
  readonly seed: string;
  /** Only a user's own bot can fail, and then `cause` says how. */
  readonly outcome: "won" | "lost" | "timeout" | "failed";
  readonly turns: number;
  readonly cause: string | null;
  // Only the report of a run has the fields below.
  readonly level?: number;
  readonly hero?: string;
  readonly badges?: readonly string[];
  readonly coins?: number;
}

/** Gives the hint: what the edition's usual strategy would do now, or in a puzzle the solver. */
export const advise = (game: Playthrough): Decision | undefined => inOneGo(adviseInSteps(game));

export function* adviseInSteps(game: Playthrough, depth = USUAL_DEPTH): Work<Decision | undefined> {
  if (game.isOver) return undefined;
  const solved = game.plan.par === undefined ? undefined : yield* solverAdvice(game);
  const { id, reason } = solved ?? (yield* usualAdvice(game, depth));
  const entry = game.menu().find((offered) => offered.id === id);
  return entry && { entry, reason };
}

function* usualAdvice(game: Playthrough, depth: number): Work<Advice> {
  const { think } = strategiesFor(game.content.edition);
  return think ? yield* think(game, depth) : startPlayer(game)(game);
}

/** Gives nothing if the puzzle is too deep to search. It prefers a win that costs no heart. */
function* solverAdvice(game: Playthrough): Work<Advice | undefined> {
  for (const mayBeHurt of game.view().mario.hp > 1 ? [false, true] : [false]) {
    const solution = yield* solveInSteps(game, { mayBeHurt, mostStates: LIMITS.quickSolverStates });
    if (solution.result === "gave-up") return undefined;
    if (solution.result === "solved") {
      return { id: solution.actions[0] ?? "wait", reason: { winsIn: solution.actions.length } };
    }
  }
  return { id: game.choices().includes("reset") ? "reset" : "wait", reason: "no-win" };
}

/** Plays a game to its end or to the turn limit, and returns the ids that were played. */
export function playOut(
  game: Playthrough,
  strategy: StrategyName,
  depth = USUAL_DEPTH,
  prefer?: string,
): string[] {
  const decide = startPlayer(game, strategy, depth, prefer);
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
    turns: game.turnsTaken,
    cause: causeOfDeath ?? null,
    ...(level && {
      level: level.number,
      hero: content.player.name,
      badges: mario.badges.map(({ name }) => name),
      coins,
    }),
  };
}
