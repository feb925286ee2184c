import type { Appearance } from "../../../../game/appearance";
import { Status } from "../../../../game/status";
import type { Playthrough } from "../../../../playthrough/playthrough";
import type { Visible } from "../../../../playthrough/tile-view";
import type { View } from "../../../../playthrough/view";
import { wrap } from "../../../../support/cells";
import { shortName } from "../../../wording/choices/labels";
import { badgeTitle } from "../../../wording/events/perks";
import { capitalised } from "../../../wording/names";
import { bearing } from "../../../wording/descriptions/bearings";
import { placeOf } from "../map/place";
import type { Line } from "../panel-lines";
import type { PanelEntry } from "./entries";

/** A badge, with its direction from Mario or its price. */
type OfferedBadge = readonly [Appearance, terms: string];

const isBadge = (thing: Visible): boolean => thing.hasCapability(Status.Badge);

export const isInShop = (game: Playthrough): boolean => placeOf(game) === "shop";

/**
 * Gives the rule of each badge on offer. Few rows may fit, so Toad's wares come first while Mario is
 * beside him.
 */
export function badgeRules(game: Playthrough): string[] {
  const view = game.view();
  const [free, wares] = [onTheGround(view), onSale(view)];
  const isTrading = game.menu().some(({ offer }) => offer.type === "buy");
  return (isTrading ? [...wares, ...free] : [...free, ...wares]).map(
    ([badge, terms]) => `${capitalised(shortName(badge))}, ${terms}: ${badge.about}`,
  );
}

export const badgeEntries = (game: Playthrough, width: number): PanelEntry[] =>
  badgeRules(game).map((rule) => ({
    lines: wrap(rule, width).map((text, row): Line => [[text, row === 0 ? "magic" : "text"]]),
    count: 1,
  }));

/** All badges look alike on the map, so each is listed with its direction from Mario. */
function onTheGround({ features, mario }: View): OfferedBadge[] {
  return features.flatMap((tile) =>
    tile.items
      .filter(isBadge)
      .map(({ appearance }): OfferedBadge => [appearance, bearing(mario, tile)]),
  );
}

function onSale({ actors, content, mario }: View): OfferedBadge[] {
  if (!actors.some((actor) => actor.hasCapability(Status.Trader))) return [];
  const worn = mario.badges.map(({ name }) => badgeTitle(name));
  return content.stock
    .filter(
      ({ kind: { prototype } }) => isBadge(prototype) && !worn.includes(prototype.appearance.name),
    )
    .map(({ kind, price }) => [kind.prototype.appearance, `$${price}`]);
}
