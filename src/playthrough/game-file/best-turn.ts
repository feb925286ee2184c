import type { GameEvent } from "../../game/events";
import type { Playthrough } from "../playthrough";
import { playAgain, type PastGame } from "./past-turns";

/** The turn of a finished game in which the most enemies fell. */
export interface BestTurn {
  /** The game as it stood before that turn. */
  readonly before: Playthrough;
  readonly id: string;
  readonly defeats: number;
  /** The names of the badges that acted, in the order in which they did. */
  readonly badges: readonly string[];
}

const badgesIn = (events: readonly GameEvent[]): string[] => [
  ...new Set(events.flatMap((event) => (event.type === "badge-worked" ? event.badge : []))),
];

/** Of turns with as many defeats, the best is the last in which the most badges acted. */
export function bestTurnOf(past: PastGame): BestTurn | undefined {
  let best: BestTurn | undefined;
  const reachesEnd = playAgain(past, 0, (game, id) => {
    const before = game.copy();
    const events = game.step(id);
    const defeats = events.filter(({ type }) => type === "defeated").length;
    const badges = badgesIn(events);
    const lead = defeats - (best?.defeats ?? 1) || badges.length - (best?.badges.length ?? 0);
    if (lead >= 0) best = { before, id, defeats, badges };
  });
  return reachesEnd ? best : undefined;
}
