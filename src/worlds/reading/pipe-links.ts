import type { PipePlan } from "../../game/content/plan";
import { Status } from "../../game/status";
import type { FaultList } from "../../support/toml/fault-list";
import { quote, unknown } from "../../support/user-text";
import type { Drawing } from "./grid";

/**
 * Where each pipe leads: to the zone that it names; else back, if it is the entry of a zone after
 * the first; else to the next zone.
 */
export function linkPipes(drawings: readonly Drawing[], faults: FaultList): PipePlan[][] {
  const placed = drawings.map(({ zone }) =>
    zone.placements.filter(({ contents }) => contents.ground?.specimen.hasCapability(Status.Warps)),
  );
  const names = drawings.map(({ zone }) => zone.name);
  const hasEntry = (zone: number): boolean => (placed[zone]?.length ?? 0) > 0;
  const findZone = (to: string): number | string => {
    const isIt = (name: string): boolean => name.toLowerCase() === to.toLowerCase();
    const zone = names.findIndex(isIt);
    if (zone < 0) return unknown("zone", to, names);
    if (zone !== names.findLastIndex(isIt))
      return `two zones are named ${quote(to)}, so this pipe could lead to either`;
    return hasEntry(zone) ? zone : `the zone ${quote(to)} has no pipe (C) to arrive by`;
  };

  return drawings.map((drawing, zone) =>
    (placed[zone] ?? []).map(({ x, y, contents: { to } }, index): PipePlan => {
      const isEntry = index === 0;
      if (to === undefined) {
        const next = hasEntry(zone + 1) ? zone + 1 : undefined;
        return { x, y, leadsTo: isEntry && zone > 0 ? "back" : next };
      }
      const found = faults.isFull ? zone : findZone(to);
      if (typeof found === "string") faults.add(drawing.placeOf({ x, y }), found);
      const isItself = isEntry && found === zone;
      return { x, y, leadsTo: typeof found === "string" || isItself ? undefined : found };
    }),
  );
}
