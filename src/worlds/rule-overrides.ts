import { DEFAULT_RULES, type Rules } from "../game/rules";
import type { FaultList } from "../support/toml/fault-list";
import { LIMITS } from "../support/limits";
import { isTable } from "../support/toml/parse";
import type { KeyPath } from "../support/toml/positions";
import { unknown } from "../support/user-text";

const kebabCase = (name: string): string => name.replace(/[A-Z]/g, "-$&").toLowerCase();

/** Each rule's name in a world file, and its table and field in `Rules`. */
export const RULE_NAMES: ReadonlyMap<string, readonly [string, string]> = new Map(
  Object.entries(DEFAULT_RULES).flatMap(([table, fields]) =>
    Object.keys(fields).map((field) => [kebabCase(`${table}.${field}`), [table, field]] as const),
  ),
);

/** The default rules, with what a `[rules]` table changes. */
export function readRules(overrides: unknown, faults: FaultList): Rules {
  if (overrides === undefined) return DEFAULT_RULES;
  const rules = structuredClone(DEFAULT_RULES);
  const tables: Record<string, Record<string, number>> = rules;
  const seen = new Set<string>();

  for (const [path, value] of leaves(overrides, ["rules"])) {
    if (faults.isFull) break;
    const name = path.slice(1).join(".").toLowerCase();
    const [table = "", field = ""] = RULE_NAMES.get(name) ?? [];
    const fields = tables[table];
    if (name === "") faults.add(path, "rules must be a table, such as [rules] mario.hp = 150");
    else if (!fields) faults.add(path, unknown("rule", name, [...RULE_NAMES.keys()]));
    else if (seen.has(name)) faults.add(path, `${name} is set twice`);
    else if (typeof value === "number" && rangeOf(name).holds(value)) fields[field] = value;
    else faults.add(path, `${name} must be ${rangeOf(name).words}, not ${describe(value)}`);
    seen.add(name);
  }
  return rules;
}

function* leaves(value: unknown, path: KeyPath): Generator<[KeyPath, unknown]> {
  if (!isTable(value) || path.length > 2) yield [path, value];
  else for (const [key, inner] of Object.entries(value)) yield* leaves(inner, [...path, key]);
}

function rangeOf(name: string): { words: string; holds: (value: number) => boolean } {
  if (/(chance|regrowth)$/.test(name)) {
    return { words: "a chance from 0 to 1", holds: (value) => value >= 0 && value <= 1 };
  }
  const least = name.endsWith(".hp") ? 1 : 0;
  return {
    words: `a whole number from ${least} to the limit of ${LIMITS.ruleValue}`,
    holds: (value) => Number.isInteger(value) && value >= least && value <= LIMITS.ruleValue,
  };
}

function describe(value: unknown): string {
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  return typeof value === "string" ? "a text in quotes" : "a list, a table or a date";
}
