import { isResettable, type Resettable } from "../roles";
import type { GameArchive, Tile } from "../types";
import type { MarioWorld } from "./mario-world";

/**
 * Counts the resets, and has every Resettable reset itself. It finds them on the maps when the time comes,
 * so nothing needs to register, and nothing that has left can be reset.
 */
export class ResetManager {
  used = 0;

  constructor(private readonly uses: number) {}

  get usesLeft(): number {
    return Math.max(0, this.uses - this.used);
  }

  run(world: MarioWorld): void {
    this.used++;
    const found = findResettables(world);
    for (const [entity, location] of found) entity.reset(world, location);
    for (const [entity] of found) entity.afterReset?.(world);
  }

  persist(archive: GameArchive): void {
    this.used = archive.count("resets", this.used);
  }
}

function findResettables(world: MarioWorld): [Resettable, Tile][] {
  const found: [Resettable, Tile][] = [];
  const consider = (entity: object, location: Tile): void => {
    if (isResettable(entity)) found.push([entity, location]);
  };
  for (const actor of world.actors) consider(actor, actor.location);
  for (const location of world.maps.flatMap((zone) => zone.alteredLocations())) {
    for (const entity of [location.ground, ...location.items]) consider(entity, location);
  }
  return found;
}
