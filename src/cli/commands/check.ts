import { NO_PAR, type Pack } from "../../app/pack";
import { startsSafely } from "../../playthrough/safe-start";
import { isRun } from "../../playthrough/worlds";
import { InputError, refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { printable } from "../../support/user-text";
import { faultLines } from "../../ui/wording/faults";
import { count } from "../../ui/wording/names";
import { checkWorld, type CheckResult } from "../../worlds/checker/check-world";
import { checkQuest } from "../../worlds/quests/checker/check-quest";
import { isQuestText } from "../../worlds/quests/file/read-quest";
import { checkRun } from "../../worlds/runs/check-run";
import type { WorldSource } from "../../worlds/world-file";
import { EXIT } from "../exit-status";
import { expandWildcards } from "../files/wildcards";
import { findPack, findWorld, isGeneratedPuzzle, readWorldSource } from "../files/world-choice";
import { judgePar, provesNoWin } from "../solving";
import { Output } from "../terminal/output";

export async function check(files: readonly string[]): Promise<void> {
  const output = new Output(process.stdout);
  const errors = new Output(process.stderr);
  let status: number = EXIT.ok;
  /** A file that cannot be read does not stop the others from being checked. */
  const tolerating = async (work: () => Promise<void>): Promise<void> => {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      status = EXIT.wrongCall;
      await errors.print([`mario-cli: ${printable(error.message)}`]);
    }
  };
  const print = ({ lines, hasPassed }: Report): Promise<void> => {
    if (!hasPassed) status = Math.max(status, EXIT.checkFailed);
    return output.print(lines.map(printable));
  };
  for (const name of expandWildcards(files)) {
    await tolerating(async () => {
      const pack = findPack(name);
      if (!pack) return print(checkFile(name));
      for (const path of pack.paths) await tolerating(() => print(checkInPack(path, pack)));
    });
  }
  process.exitCode = status;
}

interface Report {
  readonly lines: readonly string[];
  readonly hasPassed: boolean;
}

function checkFile(file: string): Report {
  if (isGeneratedPuzzle(file))
    refuse(`${file} is no file; "generate --puzzle" prints a puzzle, with its par proved`);
  const source = readWorldSource(findWorld(file).path);
  return report(checkSource(source), source.text, file);
}

function checkInPack(path: string, pack: Pack): Report {
  const source = pack.sourceAt(path);
  const { errors, warnings } = checkWorld(source, { judgePar, provesNoWin });
  const lacksPar = errors.length === 0 && !pack.puzzleAt(path);
  return report({ errors: lacksPar ? [{ message: NO_PAR }] : errors, warnings }, source.text, path);
}

function report({ errors, warnings }: CheckResult, text: string, file: string): Report {
  const hasPassed = errors.length === 0;
  const verdict = [
    hasPassed
      ? "ok"
      : count(errors.length, "error") +
        (errors.length === LIMITS.faults ? " (no more are listed)" : ""),
    ...(warnings.length > 0 ? [count(warnings.length, "warning")] : []),
  ];
  return {
    lines: [...faultLines({ errors, warnings }, text, file), `${file}: ${verdict.join(", ")}`],
    hasPassed,
  };
}

function checkSource(source: WorldSource): CheckResult {
  if (!isRun(source)) return checkWorld(source, { judgePar, provesNoWin });
  return isQuestText(source.text) ? checkQuest(source.text, startsSafely) : checkRun(source.text);
}
