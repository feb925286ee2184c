import type { Nature } from "../content/kind";
import type { Numbers } from "../content/rules";
import { Coin } from "../items/coin";
import type { Tile } from "../kingdom";
import { Family } from "../status";
import type { MarioWorld } from "../world/mario-world";
import { Mature } from "./mature";
import { Tree, type TreeTraits } from "./tree";

export class Sapling extends Tree<TreeTraits & Numbers<"turns" | "coinChance" | "coinLimit">> {
  static readonly nature: Nature = {
    kind: "sapling",
    glyph: "t",
    name: "sapling",
    tone: "foliage",
  };

  protected live(location: Tile, world: MarioWorld): void {
    const { coinChance, coinLimit, turns } = this.traits;
    const drops = world.dice.of("forest").chance(coinChance);
    if (drops && location.map.count(Family.Coins) < coinLimit)
      world.drop(Coin.nature.kind, location);
    if (this.age >= turns) this.growInto(Mature.nature.kind, location, world);
  }
}
