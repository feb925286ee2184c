import type { Appearance } from "../../../game/appearance";
import type { GameEvent } from "../../../game/events";
import type { Forecast } from "../../../game/offers";
import { count } from "../names";
import { failureText } from "../events/goals";
import { leftBehindText } from "./waste";

export const LOSES_BONUS = "loses the bonus";

/** Lists what a choice will bring about, in a few words each: "defeats 2", "wins". */
export function previewTerms({ preview }: Forecast): string[] {
  if (!preview) return [];
  const { events, defeats, uncountedDefeats, wins, fails, leaves, leftBehind } = preview;
  const charges = events.filter(({ type }) => type === "charged").length;
  return [
    ...new Set(events.flatMap((event) => (event.type === "badge-worked" ? event.badge : []))),
    ...(events.some((event) => event.type === "status-gained" && event.actor) ? ["freezes"] : []),
    ...replaced(events).map((status) => `no longer ${status}`),
    ...(charges > 0 ? [`+${count(charges, "charge")}`] : []),
    ...uncountedTerms(uncountedDefeats),
    ...(defeats > 0 ? [`defeats ${defeats}`] : []),
    ...(events.some(({ type }) => type === "bounced") ? ["bounces"] : []),
    ...(wins ? [winTerm(leaves, events)] : []),
    ...(fails ? [failureText(fails)] : []),
    ...(events.some(({ type }) => type === "bonus-earned") ? ["earns the bonus"] : []),
    ...(events.some(forfeitsBonus) ? [LOSES_BONUS] : []),
    ...(leftBehind ? [`leaves ${leftBehindText(leftBehind)} behind`] : []),
    ...(losesOtherBadges(events) ? ["the other badges vanish"] : []),
  ];
}

function winTerm(leaves: boolean, events: readonly GameEvent[]): string {
  if (!leaves) return "wins";
  return events.some(({ type }) => type === "goal-met") ? "wins the room" : "next level";
}

/** A lost heart is flagged anyway, and a bonus's last turn would put the same words on every choice. */
const forfeitsBonus = (event: GameEvent): boolean =>
  event.type === "bonus-lost" && event.bonus !== "unhurt" && event.bonus !== "swift";

/** Tells of what falls without counting as a defeat, such as a bred enemy or a bullet. */
function uncountedTerms([first, ...others]: readonly Appearance[]): string[] {
  if (!first) return [];
  return [`downs ${first.name}${others.length > 0 ? ` and ${others.length} more` : ""}`];
}

/** Names the power-up that Mario loses by using another, if he does. */
function replaced([first, second]: readonly GameEvent[]): string[] {
  return first?.type === "consumed" && second?.type === "status-lost" ? [second.status] : [];
}

function losesOtherBadges(events: readonly GameEvent[]): boolean {
  return events.some(({ type }, at) => type === "badge-gained" && events[at + 1]?.type === "faded");
}
