import * as v from "valibot";
import type { Placement } from "../../game/content/plan";
import { Status } from "../../game/status";
import { LIMITS } from "../../support/limits";
import type { FaultList } from "../../support/toml/fault-list";
import { isTable } from "../../support/toml/parse";
import { aText } from "../../support/toml/schemas";
import { readGrid, type Drawing } from "./grid";
import type { Legend } from "./legend";

const ZONE = { name: aText(LIMITS.nameLength), map: v.unknown() };

/** All of them, or nothing if one cannot be read. */
export function readZones(
  value: unknown,
  legend: Legend,
  faults: FaultList,
): Drawing[] | undefined {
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
  let bosses = 0;
  for (const [index, table] of tables.entries()) {
    const path = Array.isArray(value) ? ["zone", index] : ["zone"];
    const usualName = index === 0 ? "Mushroom Kingdom" : `Zone ${index + 1}`;
    const { name = usualName, map } = faults.fields(ZONE, isTable(table) ? table : {}, path);
    if (typeof map !== "string") {
      faults.add([...path, "map"], "a zone needs a map: its rows between two lines of '''");
      continue;
    }
    const drawing = readGrid({ name, text: map, path: [...path, "map"] }, legend, faults);
    if (!drawing) continue;
    things += countThings(drawing);
    if (things > LIMITS.things) {
      const what = "trees, pipes, fountains, actors and items";
      faults.add([...path, "map"], `the world has more than the limit of ${LIMITS.things} ${what}`);
      return undefined;
    }
    bosses += drawing.zone.placements.filter(isBoss).length;
    if (bosses > LIMITS.bosses) {
      faults.add([...path, "map"], `the world has more than the limit of ${LIMITS.bosses} bosses`);
      return undefined;
    }
    drawings.push(drawing);
  }
  return drawings.length === tables.length ? drawings : undefined;
}

const isBoss = ({ contents }: Placement): boolean =>
  contents.actor?.specimen.hasCapability(Status.Boss) === true;

/** What a file's own kind drops counts too, since one may carry a whole pile. */
function countThings({ zone }: Drawing): number {
  let things = 0;
  for (const {
    contents: { ground, actor, items },
  } of zone.placements) {
    things +=
      (ground ? 1 : 0) + (actor ? 1 + (actor.variant.drops?.length ?? 0) : 0) + items.length;
  }
  return things;
}
