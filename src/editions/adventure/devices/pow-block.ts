import { defineKind } from "../../../game/content/kind";
import type { Numbers } from "../../../game/content/rules";
import { Status } from "../../../game/status";
import type { Config, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { isOnFoot } from "../rules/forced-moves";
import { shieldedLast } from "../rules/shield";
import { strike } from "../rules/strike";
import { tilesWithin } from "../rules/tiles";
import { Block } from "./device";

class PowBlock extends Block<Config & Numbers<"reach">> {
  protected goOff(centre: Tile, world: AdventureWorld): void {
    for (const tile of shieldedLast(tilesWithin(centre, this.config.reach))) {
      const { actor } = tile;
      const isSpared = !actor || actor === world.mario || actor.hasCapability(Status.Ward);
      if (!isSpared && isOnFoot(actor)) strike(tile, this.kind, world);
    }
  }
}

export const powBlock = defineKind(PowBlock, {
  id: "pow-block",
  glyph: "N",
  name: "POW block",
  tone: "magic",
  capabilities: [Status.Solid, Status.Temporary],
  numbers: { reach: 3 },
  about: ({ reach }) =>
    `a shove, a shell or a blast sets it off: it strikes all enemies on foot within ${reach}`,
});
