import { refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { quote } from "../../support/user-text";

/** The seeds that `--seeds` names, either as `FIRST..LAST` or as one number. */
export class SeedRange {
  readonly length: number;
  private readonly first: number;

  constructor(text: string) {
    const [, from, to = from] = /^\s*(\d+)(?:\s*\.\.\s*(\d+))?\s*$/.exec(text) ?? [];
    if (from === undefined)
      refuse(`--seeds takes a range of whole numbers such as 1..100, not ${quote(text)}`);
    this.first = Number(from);
    this.length = Number(to) - this.first + 1;
    if (this.length < 1) refuse(`--seeds ${quote(text)} ends before it begins`);
    if (this.length > LIMITS.seedsInRange) {
      refuse(`--seeds spans more than the limit of ${LIMITS.seedsInRange} seeds; split the range`);
    }
    if (!Number.isSafeInteger(Number(to)))
      refuse(`--seeds goes past the limit of ${Number.MAX_SAFE_INTEGER}`);
  }

  slice(start: number, end: number): string[] {
    return Array.from({ length: Math.min(end, this.length) - start }, (_, index) =>
      String(this.first + start + index),
    );
  }
}
