import type { Edition } from "./edition";
import type { Kind } from "./kind";
import type { Rules } from "./rules";

/** An edition's kinds are kept for this many sets of rules. */
const MOST_KEPT = 16;

const KEPT = new WeakMap<Edition, Map<string, readonly Kind[]>>();

/**
 * Makes an edition's kinds under some rules. That is most of the cost of reading a world, and the
 * levels of a run have only a few sets of rules. Kinds never change, so worlds can share them.
 */
export function builtInKinds(edition: Edition, rules: Rules): readonly Kind[] {
  const kept = KEPT.get(edition) ?? new Map<string, readonly Kind[]>();
  const { key } = rules;
  const kinds = kept.get(key) ?? edition.kinds.map((definition) => definition.make(rules));
  if (kept.size >= MOST_KEPT) kept.clear();
  KEPT.set(edition, kept.set(key, kinds));
  return kinds;
}
