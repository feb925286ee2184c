import type { MenuEntry } from "../../../playthrough/menu-entry";
import { shorten, widthOf } from "../../../support/cells";
import { DIRECTION_NAMES } from "../names";
import { labelOf, shortName } from "./labels";
import { LOSES_BONUS, outcomesOf } from "./previews";

/** Gives the fullest label of a choice that fits in a cell of the pad. The chief outcome always stays. */
export function padLabel(entry: MenuEntry, room: number): string {
  const { offer, forecast, corners } = entry;
  const hurts = forecast.source !== undefined;
  // A choice that hurts is marked already, and its few columns should still say what it is.
  const outcomes = outcomesOf(forecast).filter((outcome) => !hurts || outcome !== LOSES_BONUS);
  const isAimed = offer.type === "leap" || offer.type === "throw";
  const dangers = isAimed ? [...(hurts ? ["hurt"] : []), ...(corners ? ["cornered"] : [])] : [];
  const briefs = [...outcomes.map(({ brief }) => brief), ...dangers];
  const action = actionOf(entry);
  const [chief] = briefs;
  if (chief === undefined) return shorten(action, room);
  const costs = [...(outcomes.includes(LOSES_BONUS) ? [LOSES_BONUS.brief] : []), ...dangers];
  const gist = [...new Set([chief, ...costs])].join(", ");
  const labels = [
    `${action}: ${[...outcomes.map(({ text }) => text), ...dangers].join(", ")}`,
    `${action}: ${briefs.join(", ")}`,
    `${action}: ${gist}`,
    `${offer.type === "move" ? "step" : offer.type}: ${gist}`,
    gist,
  ];
  return labels.find((label) => widthOf(label) <= room) ?? shorten(chief, room);
}

function actionOf({ offer }: MenuEntry): string {
  if (offer.type === "throw") return DIRECTION_NAMES[offer.direction];
  if (offer.type !== "leap" || offer.target) return labelOf(offer).brief;
  return offer.ground.isPlain ? DIRECTION_NAMES[offer.direction] : shortName(offer.ground);
}
