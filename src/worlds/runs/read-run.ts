import * as v from "valibot";
import { EDITIONS } from "../../editions/editions";
import { Content } from "../../game/content/content";
import { refuse } from "../../support/input-error";
import { inUnits, LIMITS } from "../../support/limits";
import { FaultList } from "../../support/toml/fault-list";
import { parseToml } from "../../support/toml/parse";
import { tomlLocator } from "../../support/toml/positions";
import { quote, splitLines, unknown } from "../../support/user-text";
import { readLegend } from "../reading/legend";
import { readRules } from "../reading/numbers";
import { readOwnKinds } from "../reading/own-kinds";
import { findRunFaults } from "./run-faults";
import { RunFile, type Run } from "./run-file";

export const isRunText = (text: string): boolean =>
  /^\s*\[\[piece\]\]/m.test(text) && !/^\s*\[+zone\]/m.test(text);

/** The run if its form is sound, and all its faults. */
export function readRunLeniently(text: string): { run: Run | undefined; faults: FaultList } {
  if (new TextEncoder().encode(text).length > LIMITS.runBytes)
    refuse(`a run is larger than the limit of ${inUnits(LIMITS.runBytes)}`);
  const faults = new FaultList(tomlLocator(text));
  const parsed = v.safeParse(RunFile, parseToml(text));
  for (const { path = [], message } of parsed.issues ?? []) {
    const keys = path.map(({ key }) => (typeof key === "number" ? key : String(key)));
    faults.add(
      keys,
      `${quote(String(keys.findLast((key) => typeof key === "string")))} ${message}`,
    );
  }
  if (!parsed.success) return { run: undefined, faults };

  const { piece, ...written } = parsed.output;
  const fitting = EDITIONS.filter(({ hasDice }) => !hasDice);
  const edition = fitting.find(({ name }) => name === written.edition);
  if (!edition) {
    faults.add(
      ["edition"],
      unknown(
        "edition for a run",
        written.edition,
        fitting.map(({ name }) => name),
      ),
    );
    return { run: undefined, faults };
  }
  const own = readOwnKinds(
    written.kinds,
    new Content(edition, readRules(written.rules, edition, faults)),
    faults,
  );
  const pieces = piece.map((drawn) => ({
    ...drawn,
    rows: splitLines(drawn.map.trim()).map((row) => Array.from(row.trim())),
  }));
  const run = {
    ...written,
    pieces,
    content: own.content,
    meanings: readLegend(written.legend, own, faults).meanings,
  };
  findRunFaults(run, faults);
  return { run: faults.count === 0 ? run : undefined, faults };
}

export function readRun(text: string): Run {
  const { run, faults } = readRunLeniently(text);
  faults.throwFirst();
  return run ?? refuse("this is no run");
}
