import { Item } from "../../engine/item";
import { DrinkAction } from "../actions/items/drink-action";
import { FillBottleAction } from "../actions/items/fill-bottle-action";
import type { MenuAction } from "../actions/menu-action";
import type { Nature } from "../content/kind";
import type { Numbers } from "../content/rules";
import type { GameActor, GameArchive, Kingdom, Traits } from "../kingdom";
import type { Rationed } from "../roles/item-roles";
import { isWaterSource, type WaterSource } from "../roles/shared-roles";
import { Status } from "../status";
import { WATERS, type Water, type WaterStrength } from "../water";
import type { MarioWorld } from "../world/mario-world";

export interface BottleTraits extends Traits, Numbers<"portions"> {
  readonly strength: WaterStrength;
}

/** A stack of water: the portion that went in last comes out first. */
export class Bottle extends Item<Kingdom> implements Rationed, WaterSource {
  static readonly nature: Nature = {
    kind: "bottle",
    glyph: "b",
    letter: "b",
    name: "bottle",
    tone: "water",
    capabilities: [Status.HoldsWater],
  };
  override readonly droppable = false;
  readonly capacity: number;
  readonly strength: WaterStrength;
  portions: readonly Water[] = [];

  constructor(traits: BottleTraits) {
    super(traits);
    this.capacity = traits.portions;
    this.strength = traits.strength;
  }

  get water(): Water | undefined {
    return this.portions.at(-1);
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
