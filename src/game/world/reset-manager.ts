import type { GameArchive, Tile } from "../kingdom";
import { isResettable, type Resettable } from "../roles/shared-roles";
import type { MarioWorld } from "./mario-world";

/**
 * Has every Resettable of one world reset itself. It finds them on the maps when the time comes,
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
    for (const [thing, location] of found) thing.reset(world, location);
    for (const [thing] of found) thing.afterReset?.(world);
  }

  /** Runs another way of resetting, which may put the count of resets back with all else. */
  spendOn(reset: () => void): void {
    const used = this.used + 1;
    reset();
    this.used = used;
  }

  persist(archive: GameArchive): void {
    this.used = archive.count("resets", this.used);
  }
}

function findResettables(world: MarioWorld): [Resettable, Tile][] {
  const found: [Resettable, Tile][] = [];
  const consider = (thing: object, location: Tile): void => {
    if (isResettable(thing)) found.push([thing, location]);
  };
  for (const actor of world.actors) consider(actor, actor.location);
  for (const location of world.maps.flatMap((zone) => zone.alteredLocations())) {
    for (const thing of [location.ground, ...location.items]) consider(thing, location);
  }
  return found;
}
