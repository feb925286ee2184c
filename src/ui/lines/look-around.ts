import { contains, DIRECTIONS, square, stepFrom } from "../../engine/geometry";
import { directionOfKey } from "../../playthrough/choices";
import type { TileView } from "../../playthrough/tile-view";
import { findByName } from "../../playthrough/travel/destinations";
import type { View } from "../../playthrough/view";
import { bearing, nearestFirst } from "../wording/descriptions/bearings";
import { goalText } from "../wording/descriptions/goals";
import { describeTile, whatIsNear } from "../wording/descriptions/look";
import { capitalised, DIRECTION_NAMES } from "../wording/names";
import { stateText } from "../wording/descriptions/state";

const LOOK_RANGE = 12;

export function tilesAround(view: View, steps: number): TileView[] {
  return square(view.mario, steps, view).map((point) => view.tileAt(point));
}

/**
 * Answers `look` for a name, a place or a direction. Without one, it describes everything near
 * Mario.
 */
export function look(view: View, name: string): string[] {
  const { mario } = view;
  if (name === "") {
    return [
      `${view.zone}, at ${mario.x},${mario.y}. ${stateText(view)}`,
      `Goal: ${goalText(view)}.`,
      ...describeTile(view.tileAt(mario), view).slice(1),
      ...whatIsNear(tilesAround(view, LOOK_RANGE), view, 12),
    ];
  }
  const way =
    DIRECTIONS.find((d) => d === name || DIRECTION_NAMES[d] === name) ?? directionOfKey(name);
  const next = way && stepFrom(mario, way);
  if (next && !contains(view, next.x, next.y)) return ["The zone ends there."];
  const tiles = next
    ? [view.tileAt(next)]
    : nearestFirst(findByName(name, view), mario).slice(0, 3);
  return tiles.map(
    (tile) =>
      `${capitalised(bearing(mario, tile))}, at ${tile.x},${tile.y}: ${describeTile(tile, view).join(" ")}`,
  );
}
