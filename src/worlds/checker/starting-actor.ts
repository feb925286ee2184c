import type { TileContents } from "../../game/content/plan";
import type { GameActor } from "../../game/types";

const KNOWN = new WeakMap<TileContents, GameActor>();

/** Stands for the actor on a tile as it starts. Unlike its kind's prototype, it has its trait. */
export function startingActorOf(contents: TileContents): GameActor | undefined {
  const { actor: kind, effects } = contents;
  if (!kind || !effects) return kind?.prototype;
  let actor = KNOWN.get(contents);
  if (!actor) {
    KNOWN.set(contents, (actor = kind.create()));
    for (const effect of effects) actor.gainEffect(effect);
  }
  return actor;
}
