import { ruleTable } from "../../../game/content/rules";
import { refTo } from "../../../game/events";
import { Status } from "../../../game/status";
import type { GameActor, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { TacticalDefeatAction } from "./defeat";
import { wouldFall } from "./forced-moves";

/** With this many enemies in a zone, nothing more breeds or wakes there. With 0 there is no limit. */
export const CROWD = ruleTable("enemies", { most: 0 });

/** Whether a tile's zone holds all the enemies that it may. Shells and bullets do not count. */
export function isCrowded({ map }: Tile, world: AdventureWorld): boolean {
  const { most } = world.content.rules.of(CROWD);
  if (most === 0) return false;
  let count = 0;
  for (const actor of world.actors) {
    const counts = actor.hasCapability(Status.Hostile) && !actor.hasCapability(Status.Bullet);
    if (counts && actor.location.map === map && ++count === most) return true;
  }
  return false;
}

/** Brings an actor into play as `sendIn` does, unless the zone is crowded. */
export const breed = (kind: string, tile: Tile, world: AdventureWorld): GameActor | undefined =>
  isCrowded(tile, world) ? undefined : sendIn(kind, tile, world);

/** Brings an actor into play, awake. A bred enemy carries nothing, pays nothing, and need not be defeated. */
export function sendIn(kind: string, tile: Tile, world: AdventureWorld): GameActor {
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
