import { Goomba } from "../actors/enemies/goomba";
import type { Nature } from "../content/kind";
import type { Numbers } from "../content/rules";
import type { Tile } from "../kingdom";
import { Family } from "../status";
import type { MarioWorld } from "../world/mario-world";
import { Sapling } from "./sapling";
import { Tree, type TreeTraits } from "./tree";

export class Sprout extends Tree<TreeTraits & Numbers<"turns" | "spawnChance">> {
  static readonly nature: Nature = { kind: "sprout", glyph: "+", name: "sprout", tone: "foliage" };

  protected live(location: Tile, world: MarioWorld): void {
    const { spawnChance, turns } = this.traits;
    if (world.dice.of("forest").chance(spawnChance) && this.hasRoomFor(Family.Goombas, location)) {
      this.breed(Goomba.nature.kind, location, world);
    }
    if (this.age >= turns) this.growInto(Sapling.nature.kind, location, world);
  }
}
