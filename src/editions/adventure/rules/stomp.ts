import { refTo } from "../../../game/events";
import type { GameActor } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { fallIfOverPit } from "./forced-moves";
import { perksOf } from "./perk";
import type { Stompable } from "./roles";
import { takeTrait } from "./take-trait";

/** Lets the target answer a stomp in its own way, and then Mario's perks. */
export function stomp(target: GameActor & Stompable, world: AdventureWorld): void {
  const tile = target.location;
  world.report({ type: "stomped", actor: refTo(target) });
  // An enemy that has lost its wings may be over a pit.
  if (takeTrait(target, "stomp", world)) fallIfOverPit(target, world);
  else target.onStomp(world);
  const done = { tile, hasDefeated: !target.isOnMap && world.turnState.fallen.includes(tile) };
  for (const perk of perksOf(world)) perk.afterStomp?.(done, world);
}
