import * as v from "valibot";
import { Content } from "../../game/content/content";
import type { Edition } from "../../game/content/edition";
import { checkSize } from "../../support/check-file";
import { LIMITS } from "../../support/limits";
import { FaultList } from "../../support/toml/fault-list";
import { parseToml, type Table } from "../../support/toml/parse";
import { tomlLocator, type Locator } from "../../support/toml/positions";
import type { Schema } from "../../support/toml/schemas";
import { quote, unknown } from "../../support/user-text";
import { readLegend, type GlyphTable } from "../reading/legend";
import { readRules } from "../reading/numbers";
import { readOwnKinds } from "../reading/own-kinds";

/** What the head of a run's file defines. */
export interface RunContent {
  readonly content: Content;
  readonly meanings: GlyphTable["meanings"];
  /** Finds a key's line in the run's file, for faults that show only when a level is made. */
  readonly locate: Locator;
}

interface Head {
  readonly edition: string;
  readonly rules: Table;
  readonly kinds: Table;
  readonly legend: Table;
}

/** An edition can play a run if it has the goals that end a level at an exit. */
const canPlayRuns = ({ goals }: Edition): boolean =>
  ["flag", "sweep", "escort"].every((goal) => goals.some(({ name }) => name === goal));

/** Reads the keys of a run's or a quest's file, and the rules, kinds and legend at its head. */
export function readRunFile<File extends Head>(
  text: string,
  schema: Schema<File>,
  editions: readonly Edition[],
): { file: (File & RunContent) | undefined; faults: FaultList } {
  checkSize("a run", text, LIMITS.runBytes);
  const locate = tomlLocator(text);
  const faults = new FaultList(locate);
  const parsed = v.safeParse(schema, parseToml(text));
  for (const issue of parsed.issues ?? []) addIssue(issue, faults);
  if (!parsed.success) return { file: undefined, faults };

  const written = parsed.output;
  const suitable = editions.filter(canPlayRuns);
  const edition = suitable.find(({ name }) => name === written.edition);
  if (!edition) {
    const names = suitable.map(({ name }) => name);
    faults.add(["edition"], unknown("edition for a run", written.edition, names));
    return { file: undefined, faults };
  }
  const builtIn = new Content(edition, readRules(written.rules, edition, faults));
  const own = readOwnKinds(written.kinds, builtIn, faults);
  const { meanings } = readLegend(written.legend, own, faults);
  return { file: { ...written, content: own.content, meanings, locate }, faults };
}

/** A message about a value gets the value's key in front: `"clock" must be a whole number`. */
function addIssue({ type, path, message }: v.BaseIssue<unknown>, faults: FaultList): void {
  const keys = path?.map(({ key }) => (typeof key === "number" ? key : String(key))) ?? [];
  const namesKey = type === "strict_object" && path?.at(-1)?.origin === "key";
  const key = quote(String(keys.findLast((some) => typeof some === "string")));
  faults.add(keys, namesKey ? message : `${key} ${message}`);
}
