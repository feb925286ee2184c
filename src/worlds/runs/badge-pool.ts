import type { Kind } from "../../game/content/kind";
import { isWearable } from "../../game/roles/item-roles";
import type { Run } from "./run-file";

/**
 * The badges of a run that lists no pool, which every run of release 0.1.0 is. A shop shuffles its
 * pool, so any change to this list or its order would change the saved games of those runs.
 */
const DEFAULT_POOL = [
  ...["vault", "skewer", "punt", "quake", "boots", "pounce", "hover"],
  ...["domino", "crush", "splash", "boomerang", "fuse", "tempo"],
  ...["heart", "ember", "bunker", "guard", "ransom", "thorn", "magnet"],
].map((name) => `${name}-badge`);

export const isBadge = ({ specimen }: Kind): boolean => isWearable(specimen);

/** The badges that a run's shops draw from. A badge that the edition gains later is in no old pool. */
export function badgePoolOf(run: Run): Kind[] {
  const names = run.shop["badge-pool"] ?? defaultPoolOf(run);
  return names.flatMap((name) => run.content.named(name) ?? []).filter(isBadge);
}

/** The run's own badges follow the default ones, unless they replace a kind listed before those. */
function defaultPoolOf({ content, kinds }: Run): string[] {
  const names = content.kinds.map(({ name }) => name);
  const first = names.findIndex((name) => DEFAULT_POOL.includes(name));
  const isOwn = (name: string): boolean =>
    Object.hasOwn(kinds, name) && !DEFAULT_POOL.includes(name);
  return [
    ...names.slice(0, first).filter(isOwn),
    ...DEFAULT_POOL,
    ...names.slice(first).filter(isOwn),
  ];
}
