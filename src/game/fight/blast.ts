import type { Tile } from "../kingdom";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";
import { smash, strike } from "./strike";

export const blastArea = (centre: Tile): Tile[] => [centre, ...centre.neighbours];

/** One blast may set off the next. They wait in a queue, so that a chain of any length costs no stack. */
export function blast(centre: Tile, cause: string, world: MarioWorld): void {
  const { blasts } = world.skirmish;
  if (blasts.push({ centre, cause }) > 1) return;
  for (const next of blasts) {
    for (const tile of blastArea(next.centre)) {
      if (!tile.actor?.hasCapability(Status.BlastProof)) strike(tile, next.cause, world);
      smash(tile, world);
    }
  }
  blasts.length = 0;
}
