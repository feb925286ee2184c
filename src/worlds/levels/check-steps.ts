import { InputError } from "../../support/input-error";
import { FaultList } from "../../support/toml/fault-list";
import type { KeyPath, TomlPlace } from "../../support/toml/positions";
import type { CheckResult } from "../checker/check-world";
import type { RunContent } from "./read-run-file";

/** Whole runs are tried for this many seeds, or for one seed a rank if there are more ranks. */
export const SAMPLE_SEEDS = 4;

export interface RunProblem {
  readonly severity: "error" | "warning";
  readonly where: TomlPlace | KeyPath;
  readonly message: string;
}

/** The faults of a file's form, and the file if there are none. */
export interface Reading<File> {
  readonly file: File | undefined;
  readonly faults: FaultList;
}

/** Reads the file of a run or a quest and checks it, but takes no step after one that finds an error. */
export function checkInSteps<File extends RunContent>(
  read: () => Reading<File>,
  steps: readonly ((file: File) => Iterable<RunProblem>)[],
): CheckResult {
  try {
    const { file, faults } = read();
    if (!file) return { errors: faults.list(), warnings: [] };
    const lists = { error: faults, warning: new FaultList(file.locate) };
    const reported = new Set<string>();
    for (const step of steps) {
      for (const { severity, where, message } of faults.count === 0 ? step(file) : []) {
        const key = JSON.stringify([where, message]);
        if (!reported.has(key)) lists[severity].add(where, message);
        reported.add(key);
        if (faults.isFull) break;
      }
    }
    return { errors: faults.list(), warnings: lists.warning.list() };
  } catch (error) {
    if (error instanceof InputError) return { errors: [error.fault], warnings: [] };
    throw error;
  }
}
