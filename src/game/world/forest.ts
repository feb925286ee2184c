import type { Phase } from "../../engine/world";
import type { Numbers } from "../content/rules";
import type { Kingdom, Tile } from "../kingdom";
import { Family, Status } from "../status";
import type { MarioWorld } from "./mario-world";

/** Plants a sprout on one of these tiles, if any can take it. */
export function sow(among: readonly Tile[], world: MarioWorld): void {
  const open = among.filter((tile) => !tile.actor && tile.ground.hasCapability(Status.Fertile));
  const tile = world.dice.of("forest").pick(open);
  if (tile) world.lay("sprout", tile);
}

/** A phase: a forest that has thinned may sprout again where a tree once began. */
export const regrow =
  ({ regrowth }: Numbers<"regrowth">): Phase<Kingdom> =>
  (world) => {
    for (const zone of world.maps) {
      const isThinned = zone.count(Family.Trees) < zone.treeSites.length;
      if (isThinned && world.dice.of("forest").chance(regrowth)) sow(zone.treeSites, world);
    }
  };
