import { nearestPoint, readingOrder, samePoint } from "../../engine/geometry";
import type { ActorKind } from "../../game/content/kind";
import type { ZonePlan } from "../../game/content/plan";
import { Status } from "../../game/status";
import type { FaultList } from "../../support/toml/fault-list";
import type { ParsedZone } from "./grid";

export const TWO_MARIOS = "two Marios: a world has only one";

/** Returns the zones with a Mario added if they have none. A second Mario is a fault. */
export function placeMario(
  parsedZones: readonly ParsedZone[],
  hero: ActorKind,
  faults: FaultList,
): ZonePlan[] {
  const zones = parsedZones.map(({ zone }) => zone);
  const marios = parsedZones.flatMap((parsed) =>
    parsed.zone.placements
      .filter(({ contents }) => contents.actor === hero)
      .map((tile) => parsed.placeOf(tile)),
  );
  for (const place of marios.slice(1)) faults.add(place, TWO_MARIOS);

  const [first] = parsedZones;
  if (marios.length > 0 || !first) return zones;
  const withMario = addMario(first.zone, hero);
  if (withMario) return zones.with(0, withMario);
  faults.add(first.placeOf({ x: 0, y: 0 }), "there is no Mario, and no free floor or dirt for him");
  return zones;
}

function addMario(zone: ZonePlan, hero: ActorKind): ZonePlan | undefined {
  const { width, height, grounds, placements } = zone;
  const taken = new Set(
    placements
      .filter(({ contents }) => contents.actor ?? contents.ground)
      .map(({ x, y }) => y * width + x),
  );
  const centre = { x: (width - 1) / 2, y: (height - 1) / 2 };
  const [start] = [Status.StartTile, Status.Fertile].flatMap(
    (wanted) =>
      nearestPoint(zone, centre, (x, y) => {
        const index = y * width + x;
        return !taken.has(index) && grounds[index]?.hasCapability(wanted) === true;
      }) ?? [],
  );
  if (!start) return undefined;

  const items = placements.find((tile) => samePoint(tile, start))?.contents.items ?? [];
  const others = placements.filter((tile) => !samePoint(tile, start));
  const mario = { ...start, contents: { actor: hero, items } };
  return { ...zone, placements: [...others, mario].sort(readingOrder) };
}
