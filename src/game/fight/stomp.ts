import type { GameActor } from "../kingdom";
import { perksOf } from "../perks/perk";
import { isStompable, type Stompable } from "../roles/actor-roles";
import type { MarioWorld } from "../world/mario-world";

/** Whether Mario, as he is now, can stomp an actor. */
export function canStomp(target: GameActor, world: MarioWorld): target is GameActor & Stompable {
  if (isStompable(target)) return true;
  return "stomped" in target && perksOf(world).some((perk) => perk.mayStomp?.(target));
}
