import { Goomba } from "../actors/goomba";
import type { Appearance } from "../appearance";
import type { Tile } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Rules } from "../rules";
import { Family } from "../status";
import { Sapling } from "./sapling";
import { Tree } from "./tree";

export class Sprout extends Tree {
  readonly kind = "sprout";
  readonly appearance: Appearance = {
    glyph: "+",
    name: "sprout",
    tone: "foliage",
    about: "breeds Goombas, then grows",
  };

  constructor({ sprout }: Rules) {
    super(sprout);
  }

  protected live(location: Tile, world: MarioWorld): void {
    const { rules, dice } = world;
    const spawns = dice.forest.chance(rules.sprout.spawnChance);
    if (spawns && this.hasRoomFor(Family.Goombas, location, world)) {
      this.spawn(new Goomba(rules), location, world);
    }
    if (this.age >= rules.sprout.turns) this.growInto(new Sapling(rules), location, world);
  }
}
