import type { Effect } from "../effects";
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
