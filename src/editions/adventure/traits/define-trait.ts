import { Status } from "../../../game/status";
import type { Trait, TraitName } from "../../../game/traits";
import { isStompable } from "../rules/roles";

export type Blow = "stomp" | "strike" | "shove";

export interface TraitRule extends Pick<Trait, "name" | "about" | "grants"> {
  /** The blows that take the trait away. A stomp or a strike then does nothing more. */
  readonly isLostTo: readonly Blow[];
  /** What the trait asks of an enemy, besides what every trait does. */
  readonly whyUnfit?: Trait["whyUnfit"];
}

/** An enemy whose kind rules out some traits that it could otherwise have. */
interface Choosy {
  readonly unfitTraits: readonly TraitName[];
}

export function defineTrait(rule: TraitRule): Trait & TraitRule {
  return {
    ...rule,
    slot: "trait",
    whyUnfit(enemy) {
      if (!enemy.hasCapability(Status.Hostile)) return "it is no enemy";
      if (enemy.hasCapability(Status.Boss)) return "it is a boss";
      if (!isStompable(enemy)) return "it cannot be stomped, or starts in hiding";
      if ((enemy as Partial<Choosy>).unfitTraits?.includes(rule.name)) return "its kind never is";
      return rule.whyUnfit?.(enemy);
    },
  };
}
