import { DIRECTIONS } from "../engine/geometry";
import type { Content } from "../game/content/content";
import { directedKey } from "./choices";
import { ACTION_KEYS, ITEM_PREFIXES } from "./keys";

export const isPickId = (id: string): boolean => /^choose:[1-9]\d*$/.test(id);

/** Whether some turn of this world could offer an id. */
export function isId(id: string, { edition, items }: Content): boolean {
  if (isPickId(id)) return true;
  const [verb = "", object = ""] = id.split(":");
  if (!edition.verbs.some((known) => known === verb)) return false;
  if (verb in ACTION_KEYS) return id === verb;
  const isKnown =
    verb in ITEM_PREFIXES ? items.find(object) : DIRECTIONS.find((way) => way === object);
  return isKnown !== undefined && id === `${verb}:${object}`;
}

/** Whether a text has the form of an action's key, such as `6`, `a6`, `gw` or `01`. */
export function isKey(typed: string): boolean {
  const isForItem = (prefix: string): boolean => typed.startsWith(prefix) && typed.length <= 2;
  return (
    directedKey(typed) !== undefined ||
    Object.values(ACTION_KEYS).includes(typed) ||
    Object.values(ITEM_PREFIXES).some(isForItem) ||
    /^0[1-9]\d*$/.test(typed)
  );
}
