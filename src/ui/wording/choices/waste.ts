import { wasteOf, type Waste } from "../../../game/offers";
import type { LeftBehind } from "../../../game/forecast";
import type { MenuEntry } from "../../../playthrough/playthrough";
import { the } from "../names";

// These words warn of a choice that is allowed but throws something away.

const WASTE_REASONS: Readonly<Record<Waste, string>> = {
  "full-health": "health is full",
  "full-power": "power is at its highest",
  "has-effect": "he has that power already",
  "has-item": "he has one already",
};

export const wasteText = (waste: Waste): string => `wasted: ${WASTE_REASONS[waste]}`;

const MOST_ITEMS_NAMED = 2;

/** Names what stays in a level: "a free badge and $3". */
export function leftBehindText({ items, coins }: LeftBehind): string {
  // Mario can take only one of a level's badges, so they count as one item.
  const others = items.filter(({ isBadge }) => !isBadge);
  const names =
    others.length > MOST_ITEMS_NAMED
      ? [`${others.length} items`]
      : others.map(({ appearance }) => the(appearance));
  const all = [
    ...(others.length < items.length ? ["a free badge"] : []),
    ...(names.length === 2 && names[0] === names[1] ? ["2 items"] : names),
    ...(coins > 0 ? [`$${coins}`] : []),
  ];
  return [all.slice(0, -1).join(", "), all.at(-1)].filter(Boolean).join(" and ");
}

/** Whether a choice is worth a question. Loose coins are not, since most levels keep a few. */
export const throwsSomethingAway = ({ offer, forecast }: MenuEntry): boolean =>
  wasteOf(offer) !== undefined || (forecast.preview?.leftBehind?.items.length ?? 0) > 0;

/** Says the same in a cell of the pad: "leaves badge". */
export const leavingLabel = ({ items, coins }: LeftBehind): string =>
  `leaves ${items.length === 0 ? `$${coins}` : items[0]?.isBadge ? "badge" : "item"}`;
