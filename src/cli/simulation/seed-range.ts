import { checksum } from "../../playthrough/snapshot/checksum";
import { refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { readSeed } from "../../support/seed";
import { quote } from "../../support/user-text";

/** One entry of the list. A range is not spelled out, because it may hold a million seeds. */
interface Entry {
  readonly length: number;
  at(index: number): string;
}

/** The seeds that `--seeds` names: numbers, `FIRST..LAST` ranges and words, with commas between. */
export class SeedRange {
  readonly length: number;
  private readonly entries: readonly Entry[];

  constructor(text: string) {
    const parts = text.split(/[,\r\n]/).map((part) => part.trim());
    this.entries = parts.filter((part) => part !== "").map(readEntry);
    this.length = this.entries.reduce((sum, { length }) => sum + length, 0);
    if (this.length === 0) refuse("--seeds needs a seed, or a list such as 1..10,42,pear");
    if (this.length > LIMITS.seedsInRange)
      refuse(`--seeds spans more than the limit of ${LIMITS.seedsInRange} seeds; split the range`);
  }

  /** The seeds that are no numbers. */
  get words(): string[] {
    return this.entries.map((entry) => entry.at(0)).filter((seed) => !/^\d+$/.test(seed));
  }

  slice(start: number, end: number): string[] {
    const seeds: string[] = [];
    let before = 0;
    for (const entry of this.entries) {
      const last = Math.min(end - before, entry.length);
      for (let index = Math.max(0, start - before); index < last; index++)
        seeds.push(entry.at(index));
      before += entry.length;
    }
    return seeds;
  }
}

function readEntry(text: string): Entry {
  const [, from, to = from] = /^(\d+)(?:\s*\.\.\s*(\d+))?$/.exec(text) ?? [];
  if (from === undefined) return readWord(text);
  const first = Number(from);
  const length = Number(to) - first + 1;
  if (length < 1) refuse(`--seeds ${quote(text)} ends before it begins`);
  if (length <= LIMITS.seedsInRange && !Number.isSafeInteger(Number(to)))
    refuse(`--seeds goes past the limit of ${Number.MAX_SAFE_INTEGER}`);
  return { length: Number.isNaN(length) ? Infinity : length, at: (index) => String(first + index) };
}

/** A mistyped range or list would otherwise be played as one odd seed. A date is a daily's seed. */
function readWord(text: string): Entry {
  if (/\.\.|\u2026|^\d+\s*[-\u2013:]\s*\d+$|^\d+([\s;]+\d+)+$/.test(text)) {
    refuse(
      `--seeds takes a range of whole numbers such as 1..100, or a list such as 1,2,pear, not ${quote(text)}`,
    );
  }
  const seed = readSeed(text);
  return { length: 1, at: () => seed };
}

/** Names a seed's script so that it stays in its folder, and differs from all others on any system. */
export function scriptNameOf(seed: string): string {
  const isDevice = /^(con|prn|aux|nul|com\d|lpt\d)$/.test(seed);
  if (/^[a-z\d][a-z\d_-]{0,99}$/.test(seed) && !isDevice) return `${seed}.txt`;
  return `${seed.replace(/[^a-z\d]+/gi, "_").slice(0, 60)}-${checksum(seed)}.txt`;
}
