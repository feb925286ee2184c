import { Item } from "../../../engine/item";
import type { MenuAction } from "../../../game/actions/menu-action";
import { WATERS, type Water, type WaterStrength } from "../../../game/ground-facts";
import { defineKind } from "../../../game/content/kind";
import type { Numbers } from "../../../game/content/rules";
import type { Pose } from "../../../game/pose";
import type { LimitedStock } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { Config, GameActor, GameArchive, MarioTypes } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import { DrinkAction } from "../actions/drink-action";
import { FillBottleAction } from "../actions/fill-bottle-action";
import { WATER } from "../tables";
import { isWaterSource, type WaterSource } from "../water";

interface BottleConfig extends Config, Numbers<"portions"> {
  readonly strength: WaterStrength;
}

/** Holds a stack of water: the portion that went in last comes out first. */
export class Bottle extends Item<MarioTypes> implements LimitedStock, WaterSource {
  override readonly droppable = false;
  readonly capacity: number;
  readonly strength: WaterStrength;
  portions: readonly Water[] = [];

  constructor(config: BottleConfig) {
    super(config);
    this.capacity = config.portions;
    this.strength = config.strength;
  }

  get water(): Water | undefined {
    return this.portions.at(-1);
  }

  pose(): Pose {
    return this.water ? { state: "full" } : {};
  }

  takePortion(): void {
    this.portions = this.portions.slice(0, -1);
  }

  isInStock(buyer: GameActor): boolean {
    return !buyer.hasCapability(Status.HoldsWater);
  }

  override allowableActions({ mario }: MarioWorld): MenuAction[] {
    if (!mario.inventory.includes(this)) return [];
    const actions: MenuAction[] = [];
    const { ground } = mario.location;
    if (isWaterSource(ground) && ground.water && this.portions.length < this.capacity) {
      actions.push(new FillBottleAction(this, ground, ground.water));
    }
    if (this.water) actions.push(new DrinkAction(mario, this, this.water));
    return actions;
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.portions = archive.words("portions", this.portions, WATERS);
  }
}

export const bottle = defineKind(Bottle, {
  id: "bottle",
  glyph: "b",
  letter: "b",
  name: "bottle",
  tone: "water",
  capabilities: [Status.HoldsWater],
  numbers: { portions: 5 },
  extraNumbers: { price: 0 },
  about: "fill it on a fountain",
  configure: (_, rules) => ({ strength: rules.of(WATER) }),
});
