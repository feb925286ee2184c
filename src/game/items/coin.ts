import { Item } from "../../engine/item";
import { CollectCoinsAction } from "../actions/items/collect-coins-action";
import type { MenuAction } from "../actions/menu-action";
import type { Appearance } from "../appearance";
import type { Nature } from "../content/kind";
import type { Numbers } from "../content/rules";
import type { GameArchive, Kingdom, Tile, Traits } from "../kingdom";
import type { Money } from "../roles/item-roles";
import type { Resettable } from "../roles/shared-roles";
import { Family } from "../status";
import type { MarioWorld } from "../world/mario-world";

export class Coin extends Item<Kingdom> implements Money, Resettable {
  static readonly nature: Nature = {
    kind: "coin",
    glyph: "$",
    letter: "c",
    name: "coin",
    tone: "treasure",
  };
  override readonly family = Family.Coins;
  value: number;

  constructor(private readonly traits: Traits & Numbers<"value">) {
    super(traits);
    this.value = traits.value;
  }

  static worth(value: number): string {
    return `worth $${value}`;
  }

  override get appearance(): Appearance {
    const { appearance, value } = this.traits;
    return this.value === value ? appearance : { ...appearance, about: Coin.worth(this.value) };
  }

  override allowableActions(): MenuAction[] {
    return [new CollectCoinsAction(this)];
  }

  reset(_world: MarioWorld, location: Tile): void {
    location.removeItem(this);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.value = archive.count("value", this.value);
  }
}
