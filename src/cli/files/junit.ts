import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { asText, printable } from "../../support/user-text";
import { checkReplaceable } from "./check-replaceable";
import { attempt } from "./system-errors";

export interface TestCase {
  readonly name: string;
  readonly file: string;
  readonly seconds: number;
  /** A `failure` is a check that does not hold, and an `error` is a test that could not be run. */
  readonly problem?:
    | {
        readonly type: "failure" | "error";
        readonly message: string;
        readonly line: number | undefined;
        readonly details: readonly string[];
      }
    | undefined;
}

const SUITE = "mario-cli demo";
const REPORT_START = /^\s*(<\?xml[^>]*>\s*)?<testsuite/;

/** XML has no way to hold control characters, U+FFFE or U+FFFF, so they are replaced. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\ufffe\uffff]/g, "\ufffd")
    .replace(/[&<>"]|[^ -~]/gu, (character) => `&#${character.codePointAt(0) ?? 0};`);
}

function attributes(values: Readonly<Record<string, string | number | undefined>>): string {
  return Object.entries(values)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}="${escaped(String(value))}"`))
    .join(" ");
}

function caseLines({ name, file, seconds, problem }: TestCase): string[] {
  const time = seconds.toFixed(3);
  const tag = `testcase ${attributes({ classname: SUITE, name, file, line: problem?.line, time })}`;
  if (!problem) return [`    <${tag}/>`];
  const { type, message, details } = problem;
  const body = [message, ...details].map(escaped).join("\n");
  return [
    `    <${tag}>`,
    `      <${type} ${attributes({ message })}>${body}</${type}>`,
    "    </testcase>",
  ];
}

function junitText(cases: readonly TestCase[]): string {
  const countOf = (type: string): number =>
    cases.filter(({ problem }) => problem?.type === type).length;
  const totals = attributes({
    name: SUITE,
    tests: cases.length,
    failures: countOf("failure"),
    errors: countOf("error"),
    time: cases.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3),
  });
  return asText([
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite ${totals} skipped="0">`,
    ...cases.flatMap(caseLines),
    "  </testsuite>",
    "</testsuites>",
  ]);
}

/** A report in the JUnit XML that CI services read. */
export class JunitReport {
  /** A wrong path is refused now, before any script is played. */
  constructor(private readonly path: string) {
    attempt("written", path, () => {
      mkdirSync(dirname(path), { recursive: true });
      checkReplaceable(path, "JUnit report", (old) => REPORT_START.test(old));
    });
  }

  write(cases: readonly TestCase[]): void {
    attempt("written", this.path, () => writeFileSync(this.path, junitText(cases)));
  }
}
