import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { asText, printable } from "../../support/user-text";
import { attempt } from "./system-errors";
import { decode, readBytes } from "./text-file";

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
  /** Only an older report may be replaced, so that `--junit *.txt` cannot destroy a script. */
  constructor(private readonly path: string) {
    attempt("written", path, () => {
      mkdirSync(dirname(path), { recursive: true });
      if (!existsSync(path) || !(statSync(path).isFile() || statSync(path).isDirectory())) return;
      const old = decode(readBytes(path, LIMITS.gameFileBytes));
      if (old.trim() !== "" && !/^\s*(<\?xml[^>]*>\s*)?<testsuite/.test(old))
        throw new InputError({ message: "already exists, and is no JUnit report" }, path);
    });
  }

  write(cases: readonly TestCase[]): void {
    attempt("written", this.path, () => writeFileSync(this.path, junitText(cases)));
  }
}
