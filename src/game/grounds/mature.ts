import { FlyingKoopa } from "../actors/flying-koopa";
import { Koopa } from "../actors/koopa";
import type { Appearance } from "../appearance";
import type { Tile } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Rules } from "../rules";
import { Family } from "../status";
import { Tree } from "./tree";

export class Mature extends Tree {
  readonly kind = "mature";
  readonly appearance: Appearance = {
    glyph: "T",
    name: "mature tree",
    tone: "foliage",
    about: "breeds Koopas, seeds, withers",
  };

  constructor({ mature }: Rules) {
    super(mature);
  }

  protected live(location: Tile, world: MarioWorld): void {
    const { rules, dice } = world;
    const { spawnChance, flyingChance, seedEvery, witherChance } = rules.mature;
    if (dice.forest.chance(spawnChance) && this.hasRoomFor(Family.Koopas, location, world)) {
      const flies = dice.forest.chance(flyingChance);
      this.spawn(flies ? new FlyingKoopa(rules) : new Koopa(rules), location, world);
    }
    if (this.age % seedEvery === 0) world.sow(location.neighbours);
    this.witherBy(witherChance, location, world);
  }
}
