import type { GameEvent } from "../../game/events";
import type { Playthrough } from "../playthrough";
import { playAgain, type PastGame } from "./past-turns";

/** The turn of a finished game in which the most enemies fell, or that made the longest chain. */
export interface BestTurn {
  /** The game as it stood before that turn. */
  readonly before: Playthrough;
  readonly id: string;
  readonly defeats: number;
  /** The length of the chain, which earlier stomps may have begun. */
  readonly chain: number;
  /** The names of the badges that acted, in the order in which they did. */
  readonly badges: readonly string[];
}

const badgesIn = (events: readonly GameEvent[]): string[] => [
  ...new Set(events.flatMap((event) => (event.type === "badge-worked" ? event.badge : []))),
];

const worthOf = ({ defeats, chain }: BestTurn): number => Math.max(defeats, chain);

/** Of turns that are worth as much, the best is the last in which the most badges acted. */
export function bestTurnOf(past: PastGame): BestTurn | undefined {
  let best: BestTurn | undefined;
  const reachesEnd = playAgain(past, 0, (game, id) => {
    const before = game.copy();
    const events = game.step(id);
    const defeats = events.filter(({ type }) => type === "defeated").length;
    const links = events.map((it) => (it.type === "chained" ? (it.length ?? it.amount) : 0));
    const turn = { before, id, defeats, chain: Math.max(0, ...links), badges: badgesIn(events) };
    const lead = best
      ? worthOf(turn) - worthOf(best) || turn.badges.length - best.badges.length
      : 0;
    if (defeats > 0 && lead >= 0) best = turn;
  });
  return reachesEnd ? best : undefined;
}
