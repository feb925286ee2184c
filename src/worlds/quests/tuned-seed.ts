import { fitsIn } from "../../support/graphemes";
import { refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { quote } from "../../support/user-text";
import type { Quest } from "./file/quest-file";

/**
 * Gives a seed in full, with the tuning that it names: `pear` and `q1-pear` are both `q1-pear`. A seed
 * of another tuning is refused, since this file would give it a different game.
 */
export function tunedSeed(seed: string, { tuning, name }: Pick<Quest, "tuning" | "name">): string {
  if (tuning === undefined) return seed;
  const letters = tuning.replace(/\d+$/, "");
  const [prefix = "", named = tuning] = new RegExp(`^(${letters}\\d+)-`, "i").exec(seed) ?? [];
  if (named.toLowerCase() !== tuning) {
    refuse(
      `the seed ${quote(seed)} is for tuning ${named} of ${name}, and this version has only ${tuning}`,
    );
  }
  return `${tuning}-${seed.slice(prefix.length)}`;
}

/** Gives the seed to show and to store. It is in full, unless that would be too long to type again. */
export function shownSeed(seed: string, quest: Pick<Quest, "tuning" | "name">): string {
  const full = tunedSeed(seed, quest);
  return fitsIn(full, LIMITS.seedLength) ? full : seed;
}
