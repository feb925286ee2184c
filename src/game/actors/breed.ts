import { refer } from "../events";
import type { GameActor, Tile } from "../kingdom";
import type { MarioWorld } from "../world/mario-world";

/** Brings an actor into play, awake. It carries nothing, pays nothing, and need not fall. */
export function breed(kind: string, tile: Tile, world: MarioWorld): GameActor {
  const actor = world.content.actors.get(kind).create();
  actor.isBred = true;
  world.addActor(actor, tile);
  actor.onFight?.();
  world.report({ type: "appeared", actor: refer(actor) }, tile);
  return actor;
}

export const hasRoomFor = (kind: string, tile: Tile, { content }: MarioWorld): boolean =>
  tile.canActorEnter(content.actors.get(kind).specimen);
