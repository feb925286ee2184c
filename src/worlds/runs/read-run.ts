import * as v from "valibot";
import { EDITIONS } from "../../editions/editions";
import { Content } from "../../game/content/content";
import type { Edition } from "../../game/content/edition";
import { checkSize } from "../../support/check-size";
import { refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { FaultList } from "../../support/toml/fault-list";
import { parseToml } from "../../support/toml/parse";
import { tomlLocator } from "../../support/toml/positions";
import { quote, splitLines, unknown } from "../../support/user-text";
import { readLegend } from "../reading/legend";
import { readRules } from "../reading/numbers";
import { readOwnKinds } from "../reading/own-kinds";
import { WORLD_GOALS } from "./levels";
import { findRunFaults } from "./run-faults";
import { RunFile, type Run } from "./run-file";

export const isRunText = (text: string): boolean =>
  /^\s*\[\[ *(piece|world) *\]\]/m.test(text) && !/^\s*\[+ *zone *\]/m.test(text);

/** An edition can play a run if it has every goal that a level may set. */
const canPlayRuns = ({ goals }: Edition): boolean =>
  Object.values(WORLD_GOALS).every((goal) => goals.some(({ name }) => name === goal));

/** Lists all faults of form, and returns the run only if there are none. */
export function readRunLeniently(
  text: string,
  editions: readonly Edition[] = EDITIONS,
): { run: Run | undefined; faults: FaultList } {
  checkSize("a run", text, LIMITS.runBytes);
  const locate = tomlLocator(text);
  const faults = new FaultList(locate);
  const parsed = v.safeParse(RunFile, parseToml(text));
  for (const issue of parsed.issues ?? []) addIssue(issue, faults);
  if (!parsed.success) return { run: undefined, faults };

  const { piece, ...written } = parsed.output;
  const suitable = editions.filter(canPlayRuns);
  const edition = suitable.find(({ name }) => name === written.edition);
  if (!edition) {
    const names = suitable.map(({ name }) => name);
    faults.add(["edition"], unknown("edition for a run", written.edition, names));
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
  const { meanings } = readLegend(written.legend, own, faults);
  const run = { ...written, pieces, content: own.content, meanings, locate };
  findRunFaults(run, faults);
  return { run: faults.count === 0 ? run : undefined, faults };
}

export function readRun(text: string, editions?: readonly Edition[]): Run {
  const { run, faults } = readRunLeniently(text, editions);
  faults.throwFirst();
  return run ?? refuse("this is no run");
}

/** A message about a value gets the value's key in front: `"clock" must be a whole number`. */
function addIssue({ type, path, message }: v.BaseIssue<unknown>, faults: FaultList): void {
  const keys = path?.map(({ key }) => (typeof key === "number" ? key : String(key))) ?? [];
  const namesKey = type === "strict_object" && path?.at(-1)?.origin === "key";
  const key = quote(String(keys.findLast((some) => typeof some === "string")));
  faults.add(keys, namesKey ? message : `${key} ${message}`);
}
