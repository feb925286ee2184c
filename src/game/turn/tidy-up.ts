import { isMarker } from "../roles/shared-roles";
import type { MarioWorld } from "../world/mario-world";

const CHANGES_OF_GROUND = ["broke", "shifted", "triggered"] as const;

/** The last phase. A leap's rest counts down, and a bullet marks anew if a brick in its way has gone. */
export function tidyUp(world: MarioWorld): void {
  const { mario } = world;
  mario.leapIn = Math.max(0, mario.leapIn - 1);
  if (!CHANGES_OF_GROUND.some((type) => world.news.has(type))) return;
  for (const actor of world.actors) if (isMarker(actor)) actor.markAgain?.(world);
}
