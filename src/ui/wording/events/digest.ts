import type { Content } from "../../../game/content/content";
import type { ActorRef, GameEvent } from "../../../game/events";
import { defeatsAmong } from "../../../playthrough/game-file/turn-reports";
import { capitalised, count, named, plural } from "../names";
import { blowsText } from "../records/recap";
import { narrate } from "./messages";

/** These events change what the player must do next, so a digest tells them in full. */
const ALWAYS_TOLD: readonly GameEvent["type"][] = [
  "hit",
  "opened",
  "trait-lost",
  "resumed",
  "healed",
  "paid",
  "escaped",
  "ward-hurt",
  "goal-met",
  "goal-failed",
  "rewarded",
  "won",
  "lost",
  "hurry",
  "wave-marked",
  "bonus-earned",
  "bonus-lost",
  "bonus-paid",
];

const falls = ({ id }: ActorRef, events: readonly GameEvent[]): boolean =>
  events.some((it) => (it.type === "defeated" || it.type === "popped") && it.actor.id === id);

/** Whether a turn reads better summed up, even where all its sentences would fit. */
export const isBusy = (events: readonly GameEvent[]): boolean =>
  events.filter(({ type }) => ["badge-worked", "defeated", "popped"].includes(type)).length > 2;

/**
 * Sums up a busy turn: "Volley, Wake! 4 fall, +$10, +2 charges." It names
 * the badges in the order in which they acted, and gives nothing for a turn with nothing to sum up.
 */
export function digestOf(events: readonly GameEvent[], content: Content): string | undefined {
  const badges = new Set(events.flatMap((it) => (it.type === "badge-worked" ? it.badge : [])));
  const tally = (wanted: GameEvent["type"]): number =>
    events.filter(({ type }) => type === wanted).length;
  const fallen = defeatsAmong(events, content).length;
  const [popped, charges] = [tally("popped"), tally("charged")];
  const placed = events.flatMap((it) => (it.type === "placed" ? it.actor.kind : []));
  const coins = events.reduce((sum, it) => sum + (it.type === "chained" ? it.amount : 0), 0);
  if (badges.size === 0 && fallen + popped === 0) return undefined;
  const frozen = events.filter(
    (it) => it.type === "status-gained" && it.actor && !falls(it.actor, events),
  ).length;
  const gains = [
    fallen > 0 && count(fallen, "enemy falls", "enemies fall"),
    popped > 0 && count(popped, "double pops", "doubles pop"),
    frozen > 0 && `${frozen} frozen`,
    ...[...new Set(placed)].map((kind) => {
      const { name } = named(kind, content);
      return `${count(placed.filter((it) => it === kind).length, name, plural(name))} left behind`;
    }),
    coins > 0 && `+$${coins}`,
    charges > 0 && `+${count(charges, "charge")}`,
  ].filter(Boolean);
  // A stagger is old news once the boss has been opened or hit.
  const stagger = events.findLast(({ type }) => ["staggered", "opened", "hit"].includes(type));
  const told = events.filter((event) => event === stagger || ALWAYS_TOLD.includes(event.type));
  return [
    ...(badges.size > 0 ? [`${[...badges].map(capitalised).join(", ")}!`] : []),
    ...(gains.length > 0 ? [`${gains.join(", ")}.`] : []),
    ...narrate(told, content),
    ...blowsText(events, content),
  ].join(" ");
}
