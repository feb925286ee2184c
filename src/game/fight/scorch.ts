import type { Tile } from "../kingdom";
import { isStrikable } from "../roles/actor-roles";
import type { MarioWorld } from "../world/mario-world";
import { strike } from "./strike";

/** What an enemy's fire does to a tile: a strike, but to whatever answers fire in its own way. */
export function scorch(tile: Tile, cause: string, world: MarioWorld): void {
  const { actor } = tile;
  if (actor && isStrikable(actor) && actor.burnt) actor.burnt(world);
  else strike(tile, cause, world);
  tile.ground.burnt?.(tile, world);
}
