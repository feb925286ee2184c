import type { GameEvent } from "../../../game/events";
import type { Forecast } from "../../../game/offers";
import { leftBehindText } from "./waste";

/** Lists what a choice will bring about, in a few words each: "defeats 2", "wins". */
export function previewTerms({ preview }: Forecast): string[] {
  if (!preview) return [];
  const { events, defeats, wins, leaves, leftBehind } = preview;
  return [
    ...events.flatMap((event) => (event.type === "badge-worked" ? event.badge : [])),
    ...(events.some((event) => event.type === "status-gained" && event.actor) ? ["freezes"] : []),
    ...replaced(events).map((status) => `no longer ${status}`),
    ...(defeats > 0 ? [`defeats ${defeats}`] : []),
    ...(events.some(({ type }) => type === "bounced") ? ["bounces"] : []),
    ...(wins ? [leaves ? "next level" : "wins"] : []),
    ...(leftBehind ? [`leaves ${leftBehindText(leftBehind)} behind`] : []),
    ...(losesOtherBadges(events) ? ["the other badges vanish"] : []),
  ];
}

/** Names the power-up that Mario loses by using another, if he does. */
function replaced([first, second]: readonly GameEvent[]): string[] {
  return first?.type === "consumed" && second?.type === "status-lost" ? [second.status] : [];
}

function losesOtherBadges(events: readonly GameEvent[]): boolean {
  return events.some(({ type }, at) => type === "badge-gained" && events[at + 1]?.type === "faded");
}
