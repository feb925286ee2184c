import type { PipePlan } from "../../game/content/plan";
import { Status } from "../../game/status";
import type { FaultList } from "../../support/toml/fault-list";
import { quote, unknown } from "../../support/user-text";
import type { ParsedZone } from "./grid";

/**
 * Works out where each pipe leads. A pipe that names a zone leads there. Otherwise the entry of any
 * zone but the first leads back, and every other pipe leads to the next zone.
 */
export function linkPipes(parsedZones: readonly ParsedZone[], faults: FaultList): PipePlan[][] {
  const placed = parsedZones.map(({ zone }) =>
    zone.placements.filter(({ contents }) =>
      contents.ground?.prototype.hasCapability(Status.Warps),
    ),
  );
  const names = parsedZones.map(({ zone }) => zone.name);
  const hasEntry = (zone: number): boolean => (placed[zone]?.length ?? 0) > 0;
  const findZone = (to: string): number | string => {
    const isIt = (name: string): boolean => name.toLowerCase() === to.toLowerCase();
    const zone = names.findIndex(isIt);
    if (zone < 0) return unknown("zone", to, names);
    if (zone !== names.findLastIndex(isIt))
      return `two zones are named ${quote(to)}, so this pipe could lead to either`;
    return hasEntry(zone) ? zone : `the zone ${quote(to)} has no pipe (C) to arrive by`;
  };

  return parsedZones.map((parsed, zone) =>
    (placed[zone] ?? []).map(({ x, y, contents: { to } }, index): PipePlan => {
      const isEntry = index === 0;
      if (to === undefined) {
        const next = hasEntry(zone + 1) ? zone + 1 : undefined;
        return { x, y, leadsTo: isEntry && zone > 0 ? "back" : next };
      }
      const found = faults.isFull ? zone : findZone(to);
      if (typeof found === "string") faults.add(parsed.placeOf({ x, y }), found);
      const isItself = isEntry && found === zone;
      return { x, y, leadsTo: typeof found === "string" || isItself ? undefined : found };
    }),
  );
}
