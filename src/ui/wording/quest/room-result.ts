import type { GameEvent } from "../../../game/events";
import type { Playthrough } from "../../../playthrough/playthrough";
import { narrate } from "../events/messages";
import type { CardLine } from "./card";
import { prizeOf } from "./stops";
import type { View } from "../../../playthrough/view";

/** Of the last turn in a room, these events tell how it ended and what it paid. */
const SETTLING: readonly GameEvent["type"][] = ["goal-failed", "bonus-paid"];

export const VERDICTS = { won: "COURSE CLEAR!", failed: "TOO BAD!", lost: "GAME OVER" } as const;

export const verdictOf = ({ outcome, hasFailedGoal }: View): keyof typeof VERDICTS =>
  outcome === "lost" ? "lost" : hasFailedGoal ? "failed" : "won";

export interface News {
  /** How the room has ended, if the last step ended one. */
  readonly verdict: keyof typeof VERDICTS | undefined;
  /** What became of that room's prize. */
  readonly prize: string;
  /** What was paid, won or given up since the last menu. */
  readonly sentences: readonly string[];
}

const opensPick = ({ type }: GameEvent): boolean => type === "offered";

/** Sums up the step that led to the open pick. */
export function newsOf(game: Playthrough): News {
  const { events, content, lastAction } = game;
  const opening = events.findIndex(opensPick);
  const told = events.filter(({ type }, at) => at > opening || SETTLING.includes(type));
  const coins = events.reduce((sum, it) => sum + (it.type === "collected" ? it.amount : 0), 0);
  const sentences = [...(coins > 0 ? [`Loose coins: +$${coins}.`] : []), ...narrate(told, content)];
  const visit = game.plan.level?.quest?.visits.at(-1);
  if (opening < 0 || lastAction.startsWith("choose") || visit?.stop.type !== "room")
    return { verdict: undefined, prize: "", sentences };
  const { reward } = visit.stop;
  const { text } = prizeOf(reward);
  // These two are handed over at once, and a sentence says so.
  const isPaid = reward.type === "coins" || reward.type === "heart";
  return visit.hasFailed
    ? { verdict: "failed", prize: `The prize, ${text}, is lost.`, sentences }
    : { verdict: "won", prize: isPaid ? "" : `The prize is ${text}.`, sentences };
}

/** Gives that news as one line, if there is any. */
export function newsLines(game: Playthrough): CardLine[] {
  const { verdict, prize, sentences } = newsOf(game);
  const text = [...(verdict ? [VERDICTS[verdict], prize] : []), ...sentences]
    .filter(Boolean)
    .join(" ");
  const role = verdict === "failed" ? "danger" : verdict ? "treasure" : "text";
  return text ? [{ text, role }] : [];
}
