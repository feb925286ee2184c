import { refTo } from "../../../game/events";
import { traitOf, type Trait } from "../../../game/traits";
import type { GameActor } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import type { Blow, TraitRule } from "../traits/define-trait";

/** Takes an actor's trait away if it has one that is lost to this blow, and says whether it did. */
export function takeTrait(actor: GameActor, blow: Blow, world: AdventureWorld): boolean {
  const trait: (Trait & Partial<TraitRule>) | undefined = traitOf(actor);
  if (!trait?.isLostTo?.includes(blow)) return false;
  actor.loseEffect(trait);
  actor.onFight?.();
  world.report({ type: "trait-lost", actor: refTo(actor), trait: trait.name }, actor.location);
  return true;
}
