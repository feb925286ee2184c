import { DIRECTIONS, type Direction } from "../engine/geometry";
import { DIRECTION_KEYS, DIRECTION_PREFIXES, ITEM_PREFIXES } from "./keys";

export interface Choice {
  readonly id: string;
  readonly key: string;
}

export const DIRECTION_LETTERS: Readonly<Record<Direction, string>> = {
  n: "k",
  ne: "u",
  e: "l",
  se: "n",
  s: "j",
  sw: "b",
  w: "h",
  nw: "y",
};

/**
 * These prefixes work without a letter if only one item fits. Dropping and buying are too costly to
 * guess at.
 */
const ENOUGH_ALONE: readonly string[] = [ITEM_PREFIXES.pickup, ITEM_PREFIXES.consume];

export function directionOfKey(key: string): Direction | undefined {
  return DIRECTIONS.find((way) => DIRECTION_KEYS[way] === key || DIRECTION_LETTERS[way] === key);
}

/** Reads a direction's digit or letter, which may follow a prefix: "6", "l", "a6", "al". */
export function directedKey(typed: string): { prefix: string; direction: Direction } | undefined {
  const prefix = typed.slice(0, -1);
  const direction = directionOfKey(typed.slice(-1));
  const isPrefix = prefix === "" || Object.values<string>(DIRECTION_PREFIXES).includes(prefix);
  return direction && isPrefix ? { prefix, direction } : undefined;
}

/** Lists the actions whose key is not a single digit. Typing `01` chooses the first of them. */
export function otherActions<T extends Choice>(menu: readonly T[]): T[] {
  return menu.filter(({ key }) => !/^\d$/.test(key));
}

export function withPrefix<T extends Choice>(prefix: string, menu: readonly T[]): T[] {
  return menu.filter(({ key }) => key.length > 1 && key.startsWith(prefix));
}

export function findChoice<T extends Choice>(typed: string, menu: readonly T[]): T | undefined {
  const { prefix = "", direction } = directedKey(typed) ?? {};
  const key = direction ? prefix + DIRECTION_KEYS[direction] : typed;
  const exact = menu.find((choice) => choice.key === key);
  if (exact) return exact;
  if (/^0[1-9]\d*$/.test(key)) return otherActions(menu)[Number(key) - 1];
  const fitting = ENOUGH_ALONE.includes(key) ? withPrefix(key, menu) : [];
  return fitting.length === 1 ? fitting[0] : undefined;
}
