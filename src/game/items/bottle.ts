import { Item } from "../../engine/item";
import { DrinkAction } from "../actions/drink-action";
import { FillBottleAction } from "../actions/fill-bottle-action";
import type { MenuAction } from "../actions/menu-action";
import type { Appearance } from "../appearance";
import type { GameArchive, Kingdom } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import { isWaterSource, type Purchasable, type WaterSource } from "../roles";
import { Status } from "../status";
import { WATERS, type Water } from "../water";

/** A stack of water: the portion that went in last comes out first. */
export class Bottle extends Item<Kingdom> implements Purchasable, WaterSource {
  readonly kind = "bottle";
  override readonly letter = "b";
  override readonly droppable = false;
  protected override readonly capabilities = [Status.HoldsWater];
  readonly appearance: Appearance = {
    glyph: "b",
    name: "bottle",
    tone: "water",
    about: "fill it on a fountain",
  };
  readonly price = 0;
  portions: Water[] = [];

  get water(): Water | undefined {
    return this.portions.at(-1);
  }

  takePortion(): void {
    this.portions.pop();
  }

  isInStock({ mario }: MarioWorld): boolean {
    return !mario.hasCapability(Status.HoldsWater);
  }

  override allowableActions({ mario, rules }: MarioWorld): MenuAction[] {
    if (!mario.inventory.includes(this)) return [];
    const actions: MenuAction[] = [];
    const { ground } = mario.location;
    if (isWaterSource(ground) && ground.water && this.portions.length < rules.bottle.portions) {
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
