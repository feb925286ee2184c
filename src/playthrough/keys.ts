import type { Direction } from "../engine/geometry";
import type { MenuAction } from "../game/actions/menu-action";
import type { ItemVerb, SimpleVerb, Verb } from "../game/offers";

/** The directions as they lie on a number pad. */
export const DIRECTION_KEYS: Readonly<Record<Direction, string>> = {
  n: "8",
  ne: "9",
  e: "6",
  se: "3",
  s: "2",
  sw: "1",
  w: "4",
  nw: "7",
};

/** An item action's key is one of these and then the item's letter. */
export const ITEM_PREFIXES: Readonly<Record<ItemVerb, string>> = {
  pickup: "g",
  consume: "e",
  drop: "d",
  buy: "p",
};

export const ACTION_KEYS: Readonly<Record<SimpleVerb, string>> = {
  wait: "5",
  reset: "r",
  talk: "c",
  rescue: "v",
  warp: "w",
  fill: "f",
  drink: "s",
};

/** These keys come before a direction's digit. Other actions with a direction use the digit alone. */
export const DIRECTION_PREFIXES = { leap: "a", throw: "f" } as const;

const VERB_KEYS: Partial<Record<Verb, string>> = {
  ...ITEM_PREFIXES,
  ...ACTION_KEYS,
  ...DIRECTION_PREFIXES,
};

/**
 * An action's key is its verb's key, if there is one, followed by that of its direction or item.
 * An option of a pick has its number.
 */
export function keyOf({ verb, direction, item, number }: MenuAction): string {
  if (number !== undefined) return String(number);
  return (
    (VERB_KEYS[verb] ?? "") +
    (direction ? DIRECTION_KEYS[direction] : (item?.appearance.letter ?? ""))
  );
}
