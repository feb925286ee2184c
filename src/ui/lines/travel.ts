import type { GameEvent } from "../../game/events";
import type { Playthrough } from "../../playthrough/playthrough";
import type { Journey } from "../../playthrough/travel/journeys";
import { haltText } from "../wording/choices/travel";
import { narrate } from "../wording/events/messages";

export interface PlayedTurn {
  readonly turn: number;
  readonly action: string;
  readonly events: readonly GameEvent[];
}

/** Plays a whole journey as the reply to one line. */
export function playJourney(
  game: Playthrough,
  journey: Journey,
): { type: "moved" | "told"; messages: string[]; played: PlayedTurn[] } {
  const played: PlayedTurn[] = [];
  for (;;) {
    const before = game.stepsPlayed;
    const { done, value: halt } = journey.next();
    const { turnOfLastAction: turn, lastAction: action, events } = game;
    if (game.stepsPlayed > before) played.push({ turn, action, events });
    if (!done) continue;
    const messages = played.flatMap((some) => narrate(some.events, game.content));
    const last = haltText(halt, game.view());
    if (last) messages.push(last);
    return { type: played.length > 0 ? "moved" : "told", messages, played };
  }
}
