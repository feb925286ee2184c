import { defineKind } from "../../../game/content/kind";
import type { Numbers } from "../../../game/content/rules";
import { Family, Status } from "../../../game/status";
import type { Tile } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import { flyingKoopa } from "../actors/flying-koopa";
import { koopa } from "../actors/koopa";
import { plantSprout, Tree, treeRules, type TreeConfig } from "./tree";

type MatureConfig = TreeConfig &
  Numbers<"spawnChance" | "flyingChance" | "seedEvery" | "witherChance">;

class Mature extends Tree<MatureConfig> {
  /** A world may give mature trees no chance to wither, and they then stand for ever. */
  override hasCapability(capability: Status): boolean {
    if (capability === Status.Temporary) return this.config.witherChance > 0;
    return super.hasCapability(capability);
  }

  protected grow(location: Tile, world: MarioWorld): void {
    const dice = world.dice.of("forest");
    const { spawnChance, flyingChance, seedEvery, witherChance } = this.config;
    if (dice.chance(spawnChance) && this.hasRoomFor(Family.Koopas, location)) {
      this.spawnEnemy((dice.chance(flyingChance) ? flyingKoopa : koopa).id, location, world);
    }
    if (this.age % seedEvery === 0) plantSprout(location.neighbours, world);
    this.maybeWither(witherChance, location, world);
  }
}

export const mature = defineKind(Mature, {
  id: "mature",
  glyph: "T",
  name: "mature tree",
  tone: "foliage",
  numbers: {
    jumpChance: 0.7,
    fallDamage: 30,
    spawnChance: 0.15,
    flyingChance: 0.5,
    seedEvery: 5,
    witherChance: 0.2,
  },
  about: "breeds Koopas, seeds, withers",
  configure: (_, rules) => treeRules(rules),
});
