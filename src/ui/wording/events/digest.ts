import type { Content } from "../../../game/content/content";
import type { GameEvent } from "../../../game/events";
import { capitalised, count } from "../names";
import { blowsText } from "../records/recap";
import { narrate } from "./messages";

/** These events change what the player must do next, so a digest tells them in full. */
const ALWAYS_TOLD: readonly GameEvent["type"][] = [
  "hit",
  "hurry",
  "wave-marked",
  "bonus-earned",
  "bonus-lost",
  "bonus-paid",
];

/**
 * Sums up a turn whose sentences would not fit: "Volley, Wake! 4 fall, +$10, +2 charges." It names
 * the badges in the order in which they acted, and gives nothing for a turn with nothing to sum up.
 */
export function digestOf(events: readonly GameEvent[], content: Content): string | undefined {
  const badges = new Set(events.flatMap((it) => (it.type === "badge-worked" ? it.badge : [])));
  const tally = (wanted: GameEvent["type"]): number =>
    events.filter(({ type }) => type === wanted).length;
  const [fallen, charges] = [tally("defeated"), tally("charged")];
  const coins = events.reduce((sum, it) => sum + (it.type === "chained" ? it.amount : 0), 0);
  if (badges.size === 0 && fallen === 0) return undefined;
  const gains = [
    fallen > 0 && count(fallen, "enemy falls", "enemies fall"),
    coins > 0 && `+$${coins}`,
    charges > 0 && `+${count(charges, "charge")}`,
  ].filter(Boolean);
  const told = events.filter(({ type }) => ALWAYS_TOLD.includes(type));
  return [
    ...(badges.size > 0 ? [`${[...badges].map(capitalised).join(", ")}!`] : []),
    ...(gains.length > 0 ? [`${gains.join(", ")}.`] : []),
    ...narrate(told, content),
    ...blowsText(events, content),
  ].join(" ");
}
