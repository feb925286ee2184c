import type { Effect } from "../effects";
import { strike } from "../fight/strike";
import type { Tile } from "../kingdom";
import { isStrikable } from "../roles/actor-roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";

/** The start of a badge: an effect that lasts for good. Its hooks or capabilities are its rule. */
export const badge = (name: string, about: string): Effect => ({
  name,
  about,
  grants: [],
  slot: "badge",
});

/** Tells the player that what follows is a badge's doing. */
export function invoke({ name }: Effect, world: MarioWorld): void {
  world.report({ type: "badge-worked", badge: name });
}

/** A badge strikes every enemy beside a tile, if there is any. */
export function strikeAround(centre: Tile, cause: string, by: Effect, world: MarioWorld): void {
  const hit = centre.neighbours.filter(
    ({ actor }) => actor?.hasCapability(Status.Hostile) && isStrikable(actor),
  );
  if (hit.length > 0) invoke(by, world);
  for (const tile of hit) strike(tile, cause, world);
}
