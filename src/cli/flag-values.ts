import { refuse } from "../support/input-error";
import { LIMITS } from "../support/limits";
import { quote } from "../support/user-text";
import type { Setup } from "../worlds/levels/setup";

export interface SetupFlags {
  readonly hero?: string;
  readonly rank?: string;
  readonly level?: string;
}

export function readSetup({ hero, rank, level }: SetupFlags): Setup {
  return {
    hero,
    rank: rank === undefined ? undefined : readCount("--rank", rank, LIMITS.runWorlds),
    level: level === undefined ? undefined : readCount("--level", level, LIMITS.runNumber),
  };
}

export function readCount(flag: string, text: string, most: number): number {
  const number = /^\d+$/.test(text) ? Number(text) : 0;
  if (number >= 1 && number <= most) return number;
  return refuse(`${flag} takes a whole number from 1 to the limit of ${most}, not ${quote(text)}`);
}
