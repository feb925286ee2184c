import { defineKind } from "../../../game/content/kind";
import type { Numbers } from "../../../game/content/rules";
import { COIN } from "../../../game/items/coin";
import { Family, Status } from "../../../game/status";
import type { Tile } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import { COINS } from "../tables";
import { mature } from "./mature";
import { Tree, treeRules, type TreeConfig } from "./tree";

class Sapling extends Tree<TreeConfig & Numbers<"turns" | "coinChance" | "coinLimit">> {
  protected grow(location: Tile, world: MarioWorld): void {
    const { coinChance, coinLimit, turns } = this.config;
    const dropsCoin = world.dice.of("forest").chance(coinChance);
    if (dropsCoin && location.map.count(Family.Coins) < coinLimit) {
      world.spawnItem(COIN.id, location);
    }
    if (this.age >= turns) this.growInto(mature.id, location, world);
  }
}

export const sapling = defineKind(Sapling, {
  id: "sapling",
  glyph: "t",
  name: "sapling",
  tone: "foliage",
  capabilities: [Status.Temporary],
  numbers: { jumpChance: 0.8, fallDamage: 20, turns: 10, coinChance: 0.1 },
  about: "drops coins, then grows",
  configure: (_, rules) => ({ ...treeRules(rules), coinLimit: rules.of(COINS).limit }),
});
