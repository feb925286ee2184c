import type { Appearance } from "../appearance";
import { Coin } from "../items/coin";
import type { Tile } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Rules } from "../rules";
import { Family } from "../status";
import { Mature } from "./mature";
import { Tree } from "./tree";

export class Sapling extends Tree {
  readonly kind = "sapling";
  readonly appearance: Appearance = {
    glyph: "t",
    name: "sapling",
    tone: "foliage",
    about: "drops coins, then grows",
  };

  constructor({ sapling }: Rules) {
    super(sapling);
  }

  protected live(location: Tile, world: MarioWorld): void {
    const { rules, dice } = world;
    const drops = dice.forest.chance(rules.sapling.coinChance);
    if (drops && location.map.count(Family.Coins) < rules.coins.limit) {
      world.addItem(new Coin(rules), location);
    }
    if (this.age >= rules.sapling.turns) this.growInto(new Mature(rules), location, world);
  }
}
