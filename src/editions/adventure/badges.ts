import { kind, type Definition, type Nature } from "../../game/content/kind";
import type { Effect } from "../../game/effects";
import { Badge } from "../../game/items/badge";
import * as fortune from "../../game/perks/fortune-badges";
import * as leaps from "../../game/perks/leap-badges";
import * as shoves from "../../game/perks/shove-badges";
import { Status } from "../../game/status";

function badgeKind(letter: string, effect: Effect): Definition {
  const { name, about } = effect;
  class OfOneRule extends Badge {
    static readonly nature: Nature = {
      kind: `${name}-badge`,
      glyph: "@",
      letter,
      name: `${name.charAt(0).toUpperCase()}${name.slice(1)} Badge`,
      shortName: name,
      tone: "treasure",
      capabilities: [Status.Badge],
    };
  }
  return kind(OfOneRule, { fit: () => ({ about, effect }) });
}

/** Where several answer the same thing, they do so in this order. */
export const ADVENTURE_BADGES: readonly Definition[] = [
  badgeKind("v", leaps.VAULT),
  badgeKind("x", leaps.SKEWER),
  badgeKind("p", leaps.PUNT),
  badgeKind("q", leaps.QUAKE),
  badgeKind("o", leaps.BOOTS),
  badgeKind("u", leaps.POUNCE),
  badgeKind("h", leaps.HOVER),
  badgeKind("d", shoves.DOMINO),
  badgeKind("r", shoves.CRUSH),
  badgeKind("a", shoves.SPLASH),
  badgeKind("b", shoves.BOOMERANG),
  badgeKind("z", shoves.FUSE),
  badgeKind("t", shoves.TEMPO),
  badgeKind("l", fortune.HEART),
  badgeKind("j", fortune.EMBER),
  badgeKind("n", fortune.BUNKER),
  badgeKind("g", fortune.GUARD),
  badgeKind("1", fortune.RANSOM),
  badgeKind("2", fortune.THORN),
  badgeKind("3", fortune.MAGNET),
];
