import { defineKind } from "../../../game/content/kind";
import type { Numbers } from "../../../game/content/rules";
import { Family, Status } from "../../../game/status";
import type { Tile } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import { goomba } from "../actors/goomba";
import { sapling } from "./sapling";
import { Tree, treeRules, type TreeConfig } from "./tree";

class Sprout extends Tree<TreeConfig & Numbers<"turns" | "spawnChance">> {
  protected grow(location: Tile, world: MarioWorld): void {
    const { spawnChance, turns } = this.config;
    if (world.dice.of("forest").chance(spawnChance) && this.hasRoomFor(Family.Goombas, location)) {
      this.spawnEnemy(goomba.id, location, world);
    }
    if (this.age >= turns) this.growInto(sapling.id, location, world);
  }
}

export const sprout = defineKind(Sprout, {
  id: "sprout",
  glyph: "+",
  name: "sprout",
  tone: "foliage",
  capabilities: [Status.Temporary],
  numbers: { jumpChance: 0.9, fallDamage: 10, turns: 10, spawnChance: 0.1 },
  about: "breeds Goombas, then grows",
  configure: (_, rules) => treeRules(rules),
});
