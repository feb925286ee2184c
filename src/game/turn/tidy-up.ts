import { isMarker } from "../roles/shared-roles";
import type { MarioWorld } from "../world/mario-world";

const CHANGES_OF_GROUND = ["broke", "shifted", "triggered"] as const;

/** A brick that was in a bullet's way may have gone since it marked. */
export function tidyUp(world: MarioWorld): void {
  const { mario } = world;
  mario.leapIn = Math.max(0, mario.leapIn - 1);
  if (!CHANGES_OF_GROUND.some((type) => world.news.has(type))) return;
  for (const actor of world.actors) if (isMarker(actor)) actor.markAgain?.(world);
}
