import { refTo } from "../../../game/events";
import type { GameActor, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { TacticalDefeatAction } from "./defeat";
import { wouldFall } from "./forced-moves";

/** Brings an actor into play, awake. A bred enemy carries nothing, pays nothing, and need not be defeated. */
export function breed(kind: string, tile: Tile, world: AdventureWorld): GameActor {
  const actor = world.content.actors.get(kind).create();
  actor.isBred = true;
  world.addActor(actor, tile);
  actor.onFight?.();
  world.report({ type: "appeared", actor: refTo(actor) }, tile);
  return actor;
}

export const hasRoomFor = (kind: string, tile: Tile, { content }: AdventureWorld): boolean =>
  tile.canActorEnter(content.actors.get(kind).prototype);

/**
 * Turns an actor into another kind where it stands, and returns the new form. If that form would
 * fall into a pit, the actor is defeated instead.
 */
export function changeForm(
  actor: GameActor,
  kind: string,
  world: AdventureWorld,
): GameActor | undefined {
  const { location } = actor;
  const form = world.content.actors.get(kind).create();
  if (wouldFall(form, location)) {
    new TacticalDefeatAction(actor, location.ground.kind).execute(world);
    return undefined;
  }
  world.report({ type: "changed", actor: refTo(actor), becomes: kind }, location);
  world.replaceActor(actor, form);
  form.onSpawn?.(world);
  form.onFight?.();
  return form;
}
