import { parseToml } from "../../support/toml/parse";
import { splitLines } from "../../support/user-text";
import { checksum } from "../snapshot/checksum";
import type { Score } from "./scores";

/** The keys of a world file that change nothing about how it plays. */
const WORDING_KEYS = new Set(["name", "description"]);

/**
 * Fingerprints a puzzle's file, so that an edited puzzle gets scores of its own. Names, comments,
 * line endings and the order of keys do not count as edits.
 */
export function puzzleVersion(toml: string): string {
  const canonical = (_key: string, value: unknown): unknown => {
    if (typeof value === "string") return value.replace(/ +$/gm, "").trim();
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    const entries = Object.entries(value).filter(([key]) => !WORDING_KEYS.has(key));
    return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  };
  return checksum(JSON.stringify(parseToml(splitLines(toml).join("\n")), canonical));
}

/**
 * Whether a win cost a heart. Older scores do not record that. But par is the fewest turns that win
 * unhurt, so a win in fewer turns must have cost one.
 */
export const isHurtWin = ({ outcome, heartsLost, turns, par = 0 }: Score): boolean =>
  outcome === "won" && (heartsLost === undefined ? turns < par : heartsLost > 0);

export interface Puzzle {
  readonly map: string;
  readonly par?: number | undefined;
  readonly version?: string | undefined;
}

export interface PuzzleRecord {
  /** The fewest turns of any win, hurt or not. */
  readonly best: number;
  /** Whether every win in that many turns cost a heart. */
  readonly isBestHurt: boolean;
  /** Whether some win was unhurt and within par. */
  readonly hasMadePar: boolean;
}

/** A puzzle keeps its wins when its pack is moved, or is named by another path. */
const fileNameOf = (map: string): string => map.replace(/^.*[\\/]/s, "");

/** Sums up a puzzle's wins, if it has any. An older line has no version, and counts if its par fits. */
export function recordOf(puzzle: Puzzle, scores: readonly Score[]): PuzzleRecord | undefined {
  const wins = scores.filter(
    ({ outcome, map, par, version }) =>
      outcome === "won" &&
      fileNameOf(map) === fileNameOf(puzzle.map) &&
      par === puzzle.par &&
      (version === undefined || version === puzzle.version),
  );
  if (wins.length === 0) return undefined;
  const best = wins.reduce((fewest, { turns }) => Math.min(fewest, turns), Infinity);
  const unhurt = wins.filter((win) => !isHurtWin(win));
  return {
    best,
    isBestHurt: !unhurt.some(({ turns }) => turns === best),
    hasMadePar: unhurt.some(({ turns, par = 0 }) => turns <= par),
  };
}
