import { FlyingKoopa } from "../actors/enemies/flying-koopa";
import { Koopa } from "../actors/enemies/koopa";
import type { Nature } from "../content/kind";
import type { Numbers } from "../content/rules";
import type { Tile } from "../kingdom";
import { Family } from "../status";
import { sow } from "../world/forest";
import type { MarioWorld } from "../world/mario-world";
import { Tree, type TreeTraits } from "./tree";

type MatureTraits = TreeTraits &
  Numbers<"spawnChance" | "flyingChance" | "seedEvery" | "witherChance">;

export class Mature extends Tree<MatureTraits> {
  static readonly nature: Nature = {
    kind: "mature",
    glyph: "T",
    name: "mature tree",
    tone: "foliage",
  };

  protected live(location: Tile, world: MarioWorld): void {
    const dice = world.dice.of("forest");
    const { spawnChance, flyingChance, seedEvery, witherChance } = this.traits;
    if (dice.chance(spawnChance) && this.hasRoomFor(Family.Koopas, location)) {
      this.breed((dice.chance(flyingChance) ? FlyingKoopa : Koopa).nature.kind, location, world);
    }
    if (this.age % seedEvery === 0) sow(location.neighbours, world);
    this.witherBy(witherChance, location, world);
  }
}
