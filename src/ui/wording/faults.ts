import { toCells } from "../../support/cells";
import { describeFault, type Fault } from "../../support/input-error";
import { printable, splitLines } from "../../support/user-text";
import type { CheckResult } from "../../worlds/checker/check-world";

/** This many characters of a long row are quoted on each side of a fault. */
const CONTEXT = 60;

/** Lists a file's errors and then its warnings, each above the row that it points at. */
export function faultLines(
  { errors, warnings }: CheckResult,
  text: string,
  file: string,
): string[] {
  const rows = splitLines(text);
  const describe = (severity: string) => (fault: Fault) => [
    describeFault({ ...fault, message: `${severity}: ${fault.message}` }, file),
    ...(fault.line === undefined ? [] : quoteRow(rows[fault.line - 1] ?? "", fault.column ?? 1)),
  ];
  return [...errors.flatMap(describe("error")), ...warnings.flatMap(describe("warning"))].map(
    printable,
  );
}

function quoteRow(row: string, column: number): string[] {
  const start = Math.max(0, column - 1 - CONTEXT);
  const shown = Array.from(row.slice(start, column + CONTEXT).replaceAll("\t", " "));
  const before = toCells(shown.slice(0, column - 1 - start).join("")).length;
  return [`  | ${shown.join("")}`, `  | ${" ".repeat(before)}^`];
}
