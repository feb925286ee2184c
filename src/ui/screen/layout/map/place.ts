import type { ZonePlan } from "../../../../game/content/plan";
import type { Playthrough } from "../../../../playthrough/playthrough";
import { PLACES, type Place } from "../../../colour/places";

/** A zone with more than this share of lava is drawn as a castle. */
const CASTLE_LAVA_SHARE = 0.05;
const known = new WeakMap<ZonePlan, Place>();

/**
 * Chooses the scenery for a world of a run. An id that names no scenery gets one by the world's
 * position in the run.
 */
export const placeNamed = (id: string, stage: number): Place =>
  PLACES.find((place) => place === id) ?? PLACES[stage % PLACES.indexOf("home")] ?? "meadow";

export function placeOf(game: Playthrough): Place {
  const { level, zones } = game.plan;
  if (level) {
    const stage = level.trail.findIndex((worlds) => worlds.some(({ id }) => id === level.world));
    return placeNamed(level.world, stage);
  }
  const zone = zones[game.view().depth];
  if (!zone) return "meadow";
  const place = known.get(zone) ?? (hasMuchLava(zone) ? "castle" : "meadow");
  known.set(zone, place);
  return place;
}

const hasMuchLava = ({ grounds }: ZonePlan): boolean =>
  grounds.filter(({ appearance }) => appearance.tone === "heat").length >
  CASTLE_LAVA_SHARE * grounds.length;
