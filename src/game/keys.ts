import type { Direction } from "../engine/geometry";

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
export const ITEM_PREFIXES = { pickup: "g", consume: "e", drop: "d", buy: "p" } as const;
export type ItemVerb = keyof typeof ITEM_PREFIXES;

export const ACTION_KEYS = {
  wait: "5",
  reset: "r",
  talk: "c",
  rescue: "v",
  warp: "w",
  fill: "f",
  drink: "s",
} as const;
export type SimpleActionId = keyof typeof ACTION_KEYS;
