import { DIRECTIONS, type Direction } from "../../../../engine/geometry";
import type { GameActor } from "../../../../game/types";
import { feelsShove, shoveWithPerks } from "../../rules/shove";
import { defineBadge } from "../badge";
import { acts, holdsEnemy } from "../deeds";

export const wakeBadge = defineBadge({
  name: "wake",
  family: "shell",
  about: "anything that slides shoves aside each enemy that it passes",
  afterSlide({ slider, direction, path }, world) {
    // Each enemy is pushed away from the first tile of the path that it is beside.
    const pushes = new Map<GameActor, Direction>();
    for (const tile of path) {
      for (const way of DIRECTIONS) {
        const actor = tile.toward(way)?.actor;
        if (!actor || actor === slider || way === direction || pushes.has(actor)) continue;
        if (holdsEnemy(actor.location) && feelsShove(actor)) pushes.set(actor, way);
      }
    }
    if (pushes.size === 0 || !acts(this, world)) return;
    for (const [actor, way] of pushes) if (actor.isOnMap) shoveWithPerks(actor, way, world);
  },
});
