import * as v from "valibot";
import type { Placement } from "../../game/content/plan";
import { Status } from "../../game/status";
import { LIMITS } from "../../support/limits";
import type { FaultList } from "../../support/toml/fault-list";
import { isTable } from "../../support/toml/parse";
import { aText } from "../../support/toml/schemas";
import { readGrid, type ParsedZone } from "./grid";
import type { GlyphTable } from "./legend";

const ZONE = { name: aText(LIMITS.nameLength), map: v.unknown() };

/** Reads every `[[zone]]`, and returns undefined if any of them cannot be read. */
export function readZones(
  value: unknown,
  legend: GlyphTable,
  faults: FaultList,
): ParsedZone[] | undefined {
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

  const parsedZones: ParsedZone[] = [];
  let things = 0;
  let bosses = 0;
  for (const [index, table] of tables.entries()) {
    const path = Array.isArray(value) ? ["zone", index] : ["zone"];
    const defaultName = index === 0 ? "Mushroom Kingdom" : `Zone ${index + 1}`;
    const { name = defaultName, map } = faults.fields(ZONE, isTable(table) ? table : {}, path);
    if (typeof map !== "string") {
      faults.add([...path, "map"], "a zone needs a map: its rows between two lines of '''");
      continue;
    }
    const parsed = readGrid({ name, text: map, path: [...path, "map"] }, legend, faults);
    if (!parsed) continue;
    things += countThings(parsed);
    if (things > LIMITS.things) {
      const what = "trees, pipes, fountains, actors and items";
      faults.add([...path, "map"], `the world has more than the limit of ${LIMITS.things} ${what}`);
      return undefined;
    }
    bosses += parsed.zone.placements.filter(isBoss).length;
    if (bosses > LIMITS.bosses) {
      faults.add([...path, "map"], `the world has more than the limit of ${LIMITS.bosses} bosses`);
      return undefined;
    }
    parsedZones.push(parsed);
  }
  return parsedZones.length === tables.length ? parsedZones : undefined;
}

const isBoss = ({ contents }: Placement): boolean =>
  contents.actor?.prototype.hasCapability(Status.Boss) === true;

/**
 * Counts a zone's things for the limit. Drops count too, because a file's own kind can carry 100
 * items.
 */
function countThings({ zone }: ParsedZone): number {
  let things = 0;
  for (const {
    contents: { ground, actor, items },
  } of zone.placements) {
    things +=
      (ground ? 1 : 0) + (actor ? 1 + (actor.variant.drops?.length ?? 0) : 0) + items.length;
  }
  return things;
}
