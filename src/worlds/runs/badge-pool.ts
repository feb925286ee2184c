import type { Kind } from "../../game/content/kind";
import { isWearable } from "../../game/roles";
import { RELEASED_BADGES } from "../released-kinds";
import type { Run } from "./run-file";

export const isBadge = ({ prototype }: Kind): boolean => isWearable(prototype);

/** The badges that a run's shops draw from. A badge that the edition gains later is in no old pool. */
export function badgePoolOf(run: Run): Kind[] {
  const names = run.shop["badge-pool"] ?? defaultPoolOf(run);
  return names.flatMap((name) => run.content.findKind(name) ?? []).filter(isBadge);
}

/**
 * A run that lists no pool gets the pool that release 0.1.0 gave it, so that its saves play the same.
 * The run's own badges come last, unless they replace a kind that is listed before the badges.
 */
function defaultPoolOf({ content, kinds }: Run): string[] {
  const names = content.kinds.map(({ id }) => id);
  const first = names.findIndex((name) => RELEASED_BADGES.includes(name));
  const isOwn = (name: string): boolean =>
    Object.hasOwn(kinds, name) && !RELEASED_BADGES.includes(name);
  return [
    ...names.slice(0, first).filter(isOwn),
    ...RELEASED_BADGES,
    ...names.slice(first).filter(isOwn),
  ];
}
