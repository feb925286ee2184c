import { DIRECTIONS, type Direction } from "../../../../engine/geometry";
import type { Tile } from "../../../../game/types";
import { isFriend } from "../../rules/roles";
import { isShell, shove } from "../../rules/shove";
import { upToFirstActor } from "../../rules/throw";
import { lane } from "../../rules/tiles";
import { defineBadge } from "../badge";
import { acts, holdsTarget } from "../deeds";

/** How far off the first enemy in a lane is. It is 0 if there is none, or if a friend is in the lane. */
function stepsToEnemy(from: Tile, way: Direction): number {
  const tiles = lane(from, way, Infinity);
  if (tiles.some(({ actor }) => actor && isFriend(actor))) return 0;
  const path = upToFirstActor(tiles);
  return path.some(holdsTarget) ? path.length : 0;
}

export const ricochetBadge = defineBadge({
  name: "ricochet",
  family: "shell",
  about: "a shoved shell, once stopped, flies at the nearest enemy in line",
  followThrough({ target }, world) {
    if (!target.isOnMap || !isShell(target)) return;
    const [shot] = DIRECTIONS.map((way) => ({ way, steps: stepsToEnemy(target.location, way) }))
      .filter(({ steps }) => steps > 0)
      .sort((a, b) => a.steps - b.steps);
    if (shot && acts(this, world)) shove(target, shot.way, world);
  },
});
