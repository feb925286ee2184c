import { ruleTable } from "../../../game/content/rules";
import type { GameActor } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";

/**
 * These numbers let badges and throws bear on every boss. `poise` blows that a boss shrugs off knock
 * it open for `open` turns, and with 0 none do. A boss that rallies calls Koopas until there are `koopas`.
 */
export const BOSSES = ruleTable("bosses", { poise: 0, open: 3, koopas: 0 });

/** An actor that is worn down by blows which do not hurt it. */
export interface Staggerable {
  readonly canBeStaggered: boolean;
  onStagger(world: AdventureWorld): void;
}
export const isStaggerable = (entity: object): entity is Staggerable =>
  "canBeStaggered" in entity && entity.canBeStaggered === true;

/** Lets a shove or an iceball tell on an actor that is too big to be moved or frozen. */
export function stagger(actor: GameActor | undefined, world: AdventureWorld): void {
  if (actor?.isOnMap && isStaggerable(actor)) actor.onStagger(world);
}
