import type { Playthrough } from "../playthrough/playthrough";
import { Situation, type Decision } from "./situation";
import { STRATEGIES, type StrategyName } from "./strategies";

export const TURN_LIMIT = 5000;

export interface Report {
  readonly seed: string;
  readonly outcome: "won" | "lost" | "timeout";
  readonly turns: number;
  readonly cause: string | null;
}

/** What the default strategy would do now. It has no memory, so it can join a game at any turn. */
export function advise(game: Playthrough): Decision | undefined {
  return STRATEGIES.wrench()(new Situation(game.view(), game.menu()));
}

/** Plays a game out, and returns its actions. */
export function playOut(game: Playthrough, strategy: StrategyName): string[] {
  const decide = STRATEGIES[strategy](game.seed);
  const actions: string[] = [];
  while (!game.isOver && actions.length < TURN_LIMIT) {
    const id = decide(new Situation(game.view(), game.menu()))?.entry.id ?? "wait";
    game.step(id);
    actions.push(id);
  }
  return actions;
}

export function reportOn(game: Playthrough): Report {
  const { outcome, causeOfDeath } = game.view();
  return {
    seed: game.seed,
    outcome: outcome === "playing" ? "timeout" : outcome,
    turns: game.turnsPlayed,
    cause: causeOfDeath ?? null,
  };
}
