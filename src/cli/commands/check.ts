import { startsSafely } from "../../playthrough/safe-start";
import { toCells } from "../../support/cells";
import { describeFault, InputError, type Fault } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { printable, splitLines } from "../../support/user-text";
import { count } from "../../ui/wording/names";
import { checkWorld, type CheckResult } from "../../worlds/checker/check-world";
import { checkQuest } from "../../worlds/quests/check-quest";
import { isQuestText } from "../../worlds/quests/read-quest";
import { checkRun } from "../../worlds/runs/check-run";
import type { WorldSource } from "../../worlds/world-file";
import { EXIT } from "../exit-status";
import { expandWildcards } from "../files/wildcards";
import { findWorld, isRun, readWorldSource } from "../files/world-choice";
import { judgePar, provesNoWin } from "../solving";
import { Output } from "../terminal/output";

/** This many characters of a long row are quoted on each side of a fault. */
const CONTEXT = 60;

export async function check(files: readonly string[]): Promise<void> {
  const output = new Output(process.stdout);
  const errors = new Output(process.stderr);
  let status: number = EXIT.ok;
  for (const file of expandWildcards(files)) {
    try {
      const { lines, hasPassed } = report(file);
      if (!hasPassed) status = Math.max(status, EXIT.checkFailed);
      await output.print(lines.map(printable));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      status = EXIT.wrongCall;
      await errors.print([`mario-cli: ${printable(error.message)}`]);
    }
  }
  process.exitCode = status;
}

function report(file: string): { lines: string[]; hasPassed: boolean } {
  const source = readWorldSource(findWorld(file).path);
  const { errors, warnings } = checkSource(source);
  const rows = splitLines(source.text);
  const describe = (severity: string) => (fault: Fault) => [
    describeFault({ ...fault, message: `${severity}: ${fault.message}` }, file),
    ...quoteRow(rows[(fault.line ?? 0) - 1] ?? "", fault.column ?? 1),
  ];
  const hasPassed = errors.length === 0;
  const verdict = [
    hasPassed
      ? "ok"
      : count(errors.length, "error") +
        (errors.length === LIMITS.faults ? " (no more are listed)" : ""),
    ...(warnings.length > 0 ? [count(warnings.length, "warning")] : []),
  ];
  return {
    lines: [
      ...errors.flatMap(describe("error")),
      ...warnings.flatMap(describe("warning")),
      `${file}: ${verdict.join(", ")}`,
    ],
    hasPassed,
  };
}

function checkSource(source: WorldSource): CheckResult {
  if (!isRun(source)) return checkWorld(source, { judgePar, provesNoWin });
  return isQuestText(source.text) ? checkQuest(source.text, startsSafely) : checkRun(source.text);
}

function quoteRow(row: string, column: number): string[] {
  const start = Math.max(0, column - 1 - CONTEXT);
  const shown = Array.from(row.slice(start, column + CONTEXT).replaceAll("\t", " "));
  const before = toCells(shown.slice(0, column - 1 - start).join("")).length;
  return [`  | ${shown.join("")}`, `  | ${" ".repeat(before)}^`];
}
