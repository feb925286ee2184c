import type { WorldPlan } from "../game/plan";
import { FaultList } from "../support/toml/fault-list";
import { readGrid, type Drawing } from "./grid";
import { refuse } from "../support/input-error";
import { readLegend, type Legend } from "./legend";
import { LIMITS } from "../support/limits";
import { placeMario } from "./mario-start";
import { readRules } from "./rule-overrides";
import { isTable, parseToml, type Table } from "../support/toml/parse";
import { tomlLocator, type Locator } from "../support/toml/positions";

export const WORLD_SYNTAXES = ["toml", "grid"] as const;

/** A world's whole text. A game file keeps it, and so needs no other file. */
export interface WorldSource {
  readonly syntax: (typeof WORLD_SYNTAXES)[number];
  readonly text: string;
}

export interface WorldReading {
  readonly plan: WorldPlan;
  readonly drawings: readonly Drawing[];
  readonly faults: FaultList;
  readonly locate: Locator;
  /** Whether every zone and kind was understood, so that the plan is worth a closer look. */
  readonly isWhole: boolean;
}

/** The world, or an InputError for its first fault. */
export function readWorld(source: WorldSource): WorldPlan {
  const { plan, faults } = readLeniently(source);
  faults.throwFirst();
  return plan;
}

/** Reads as far as it can. Only broken TOML stops it. */
export function readLeniently({ syntax, text }: WorldSource): WorldReading {
  const isToml = syntax === "toml";
  if (!isToml && text.includes("[[zone]]")) {
    refuse("this looks like a TOML world, so its name must end in .toml", { line: 1, column: 1 });
  }
  const document: Table = isToml ? parseToml(text) : { zone: [{ map: text }] };
  const locate = isToml ? tomlLocator(text) : locateInGrid;
  const faults = new FaultList(locate);

  faults.allowKeys(document, [], ["name", "description", "rules", "legend", "zone"]);
  const name = faults.text(document.name, ["name"], LIMITS.nameLength) ?? "Unnamed world";
  const description = faults.text(document.description, ["description"], LIMITS.textLength) ?? "";
  const rules = readRules(document.rules, faults);

  const faultsBeforeLegend = faults.count;
  const legend = readLegend(document.legend, rules, faults);
  const isLegendSound = faults.count === faultsBeforeLegend;
  const drawings = readZones(document.zone, legend, faults);
  const zones = drawings ? placeMario(drawings, faults) : [];
  const isWhole = isLegendSound && drawings !== undefined;
  return {
    plan: { name, description, rules, zones },
    drawings: drawings ?? [],
    faults,
    locate,
    isWhole,
  };
}

const locateInGrid: Locator = ({ cell = { row: 0, offset: 0 } }) => ({
  line: cell.row + 1,
  column: cell.offset + 1,
});

function readZones(value: unknown, legend: Legend, faults: FaultList): Drawing[] | undefined {
  const tables: readonly unknown[] = Array.isArray(value) ? value : [value];
  if (value === undefined || tables.length === 0) {
    faults.add(["zone"], "the world has no [[zone]] with a map");
    return undefined;
  }
  if (tables.length > LIMITS.zones) {
    faults.add(
      ["zone", LIMITS.zones],
      `the world has more than the limit of ${LIMITS.zones} zones`,
    );
    return undefined;
  }

  const drawings: Drawing[] = [];
  let things = 0;
  for (const [index, table] of tables.entries()) {
    const path = Array.isArray(value) ? ["zone", index] : ["zone"];
    if (isTable(table)) faults.allowKeys(table, path, ["name", "map"]);
    if (!isTable(table) || typeof table.map !== "string") {
      faults.add([...path, "map"], "a zone needs a map: its rows between two lines of '''");
      continue;
    }
    const usualName = index === 0 ? "Mushroom Kingdom" : `Zone ${index + 1}`;
    const name = faults.text(table.name, [...path, "name"], LIMITS.nameLength) ?? usualName;
    const drawing = readGrid({ name, text: table.map, path: [...path, "map"] }, legend, faults);
    if (!drawing) continue;
    things += countThings(drawing);
    if (things > LIMITS.things) {
      const what = "trees, pipes, fountains, actors and items";
      faults.add([...path, "map"], `the world has more than the limit of ${LIMITS.things} ${what}`);
      return undefined;
    }
    drawings.push(drawing);
  }
  return drawings.length === tables.length ? drawings : undefined;
}

function countThings({ zone }: Drawing): number {
  return zone.placements.reduce(
    (sum, { contents: { ground, actor, items } }) =>
      sum + (ground ? 1 : 0) + (actor ? 1 : 0) + items.length,
    0,
  );
}
