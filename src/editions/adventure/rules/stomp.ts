import { refTo } from "../../../game/events";
import type { GameActor } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { perksOf } from "./perk";
import type { Stompable } from "./roles";

/** Lets the target answer a stomp in its own way, and then Mario's perks. */
export function stomp(target: GameActor & Stompable, world: AdventureWorld): void {
  const tile = target.location;
  world.report({ type: "stomped", actor: refTo(target) });
  target.onStomp(world);
  const done = { tile, hasDefeated: !target.isOnMap && world.turnState.fallen.includes(tile) };
  for (const perk of perksOf(world)) perk.afterStomp?.(done, world);
}
