import type { Edition } from "../../game/content/edition";
import { Rules, type Numbers } from "../../game/content/rules";
import { LIMITS } from "../../support/limits";
import type { FaultList } from "../../support/toml/fault-list";
import { isTable, type Table } from "../../support/toml/parse";
import type { KeyPath } from "../../support/toml/positions";
import { aNumber, aWholeNumber, type Schema } from "../../support/toml/schemas";
import { unknown } from "../../support/user-text";

export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, "-$&").toLowerCase();

/**
 * The end of a number's name decides its range: `jump-chance` is from 0 to 1, and `hp` at least 1.
 */
export function rangeOf(name: string): Schema<number> {
  if (/(chance|regrowth)$/.test(name)) {
    return aNumber("a chance from 0 to 1", (value) => value >= 0 && value <= 1);
  }
  if (name.endsWith("reach")) return aWholeNumber(1, LIMITS.reach);
  return aWholeNumber(/\bhp$/.test(name) ? 1 : 0, LIMITS.ruleValue);
}

export interface Rule {
  readonly table: string;
  readonly field: string;
  readonly usual: number;
}

/** A run reads rules for each of its levels, so each edition's are listed once. */
const KNOWN_RULES = new WeakMap<Edition, ReadonlyMap<string, Rule>>();

/** Lists every number of an edition under its name in a world file, such as `mario.hp`. */
export function rulesOf(edition: Edition): ReadonlyMap<string, Rule> {
  const rules = KNOWN_RULES.get(edition) ?? listRules(edition);
  KNOWN_RULES.set(edition, rules);
  return rules;
}

function listRules({ hero, kinds, tables }: Edition): Map<string, Rule> {
  const all = [...[hero, ...kinds].map(({ table }) => table), ...tables];
  return new Map(
    all.flatMap(({ name: table, defaults: numbers }) =>
      Object.entries(numbers).map(
        ([field, usual]) => [kebabCase(`${table}.${field}`), { table, field, usual }] as const,
      ),
    ),
  );
}

/** Reads a `[rules]` table, which changes some of an edition's numbers. */
export function readRules(
  written: Table | undefined,
  edition: Edition,
  faults: FaultList,
  table: KeyPath = ["rules"],
): Rules {
  if (!written) return new Rules();
  const known = rulesOf(edition);
  const changes = new Map<string, Numbers>();
  const seen = new Set<string>();

  for (const [keys, value] of leafValues(written, [])) {
    if (faults.isFull) break;
    const path = [...table, ...keys];
    const name = nameAt(keys);
    const rule = known.get(name);
    if (!rule) faults.add(path, unknown("rule", name, [...known.keys()]));
    else if (seen.has(name)) faults.add(path, `${name} is set twice`);
    else {
      const number = faults.read(rangeOf(name), value, path, name) ?? rule.usual;
      changes.set(rule.table, { ...changes.get(rule.table), [rule.field]: number });
    }
    seen.add(name);
  }
  return new Rules(changes);
}

/** Merges two valid tables of rules. Where both set a number, however spelt, `over` wins. */
export function mergeRules(under: Table, over: Table): Table {
  const merged: Record<string, Table> = {};
  for (const [name, value] of [...settingsIn(under), ...settingsIn(over)]) {
    const [table = "", field = ""] = name.split(".");
    merged[table] = { ...merged[table], [field]: value };
  }
  return merged;
}

/** Whether two tables of rules both set some number. */
export function shareARule(one: Table, other: Table): boolean {
  const others = settingsIn(other);
  return [...settingsIn(one).keys()].some((name) => others.has(name));
}

const settingsIn = (written: Table): Map<string, unknown> =>
  new Map(Array.from(leafValues(written, []), ([keys, value]) => [nameAt(keys), value]));

const nameAt = (keys: KeyPath): string => keys.join(".").toLowerCase();

function* leafValues(value: unknown, path: KeyPath): Generator<[KeyPath, unknown]> {
  if (!isTable(value) || path.length > 1) yield [path, value];
  else for (const [key, inner] of Object.entries(value)) yield* leafValues(inner, [...path, key]);
}
