import { EDITIONS } from "../../editions/editions";
import type { Edition } from "../../game/content/edition";
import { refuse } from "../../support/input-error";
import type { FaultList } from "../../support/toml/fault-list";
import { readRunFile } from "../levels/read-run-file";
import { rowsOf } from "../levels/rows";
import { findRunFaults } from "./run-faults";
import { RunFile, type Run } from "./run-file";

export const isRunText = (text: string): boolean =>
  /^[ \t\ufeff]*\[\[ *(piece|world) *\]\]/m.test(text) && !/^[ \t\ufeff]*\[+ *zone *\]/m.test(text);

/** Lists all faults of form, and returns the run only if there are none. */
export function readRunLeniently(
  text: string,
  editions: readonly Edition[] = EDITIONS,
): { run: Run | undefined; faults: FaultList } {
  const { file, faults } = readRunFile(text, RunFile, editions);
  if (!file) return { run: undefined, faults };
  const { piece, ...written } = file;
  const run = { ...written, pieces: piece.map((drawn) => ({ ...drawn, rows: rowsOf(drawn.map) })) };
  findRunFaults(run, faults);
  return { run: faults.count === 0 ? run : undefined, faults };
}

export function readRun(text: string, editions?: readonly Edition[]): Run {
  const { run, faults } = readRunLeniently(text, editions);
  faults.throwFirst();
  return run ?? refuse("this is no run");
}
