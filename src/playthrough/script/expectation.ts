import { refuse } from "../../support/input-error";
import { quote, unknown } from "../../support/user-text";
import type { Playthrough } from "../playthrough";
import { SUBJECTS, type Narrator, type Subject, type SubjectName } from "./subjects";
import { splitWord, withoutComment } from "./words";

const COMPARISONS = {
  "<=": (found: number, wanted: number) => found <= wanted,
  ">=": (found: number, wanted: number) => found >= wanted,
  "<": (found: number, wanted: number) => found < wanted,
  ">": (found: number, wanted: number) => found > wanted,
};
type Comparison = keyof typeof COMPARISONS;

/** What follows `expect` on a line of a script. */
export interface Expectation {
  readonly isNegated: boolean;
  readonly subject: SubjectName;
  readonly comparison?: Comparison | undefined;
  readonly wanted: string;
}

const NAMES = Object.keys(SUBJECTS) as SubjectName[];

/** `not` counts only before the subject, so `expect text not here` looks for the words "not here". */
export function readExpectation(text: string): Expectation {
  const [first, afterFirst] = splitWord(text);
  const isNegated = first === "not";
  // A comparison needs no space before it, as in `hp>2`.
  const [word, rest] = splitWord((isNegated ? afterFirst : text).replace(/^\w+(?=[<>])/, "$& "));
  if (word === "") refuse(`expect needs one of ${NAMES.join(", ")}`);
  const subject = NAMES.find((name) => name === word);
  if (!subject) refuse(unknown("expectation", word, NAMES));

  const rule: Subject = SUBJECTS[subject];
  const value =
    rule.form === "free text"
      ? unquoted(rest).normalize("NFC")
      : withoutComment(rest).toLowerCase();
  if (value === "") refuse(`expect ${subject} needs a value`);
  if (rule.form === "number") return { isNegated, subject, ...readNumber(subject, value) };
  return { isNegated, subject, wanted: rule.read?.(value) ?? value };
}

function unquoted(text: string): string {
  return /^".*"$/s.test(text) ? text.slice(1, -1) : text;
}

function readNumber(subject: string, value: string): Pick<Expectation, "comparison" | "wanted"> {
  const [, sign, digits] = /^([<>]=?)?\s*(\d+)$/.exec(value) ?? [];
  if (digits === undefined) {
    refuse(
      `expect ${subject} needs a whole number, perhaps after <, <=, > or >=, not ${quote(value)}`,
    );
  }
  return { comparison: sign as Comparison | undefined, wanted: String(Number(digits)) };
}

/** Returns the actual values if the expectation does not hold, and undefined if it does. */
export function foundInstead(
  { isNegated, subject, comparison, wanted }: Expectation,
  game: Playthrough,
  narrate: Narrator,
): readonly string[] | undefined {
  const rule: Subject = SUBJECTS[subject];
  const fits = (value: string): boolean =>
    comparison
      ? COMPARISONS[comparison](Number(value), Number(wanted))
      : (rule.fits?.(value, wanted) ?? value.toLowerCase() === wanted.toLowerCase());
  const found = rule.find(game, wanted, narrate);
  return found.some(fits) === isNegated ? found : undefined;
}

/** Writes an expectation as it would follow `expect`. */
export function expectationText({ isNegated, subject, comparison, wanted }: Expectation): string {
  return [isNegated && "not", subject, comparison, wanted].filter(Boolean).join(" ");
}
