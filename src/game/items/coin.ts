import { Item } from "../../engine/item";
import { CollectCoinsAction } from "../actions/collect-coins-action";
import type { MenuAction } from "../actions/menu-action";
import type { Appearance } from "../appearance";
import type { KindInfo } from "../content/kind";
import type { Numbers } from "../content/rules";
import type { Money, Resettable } from "../roles";
import { Family } from "../status";
import type { Config, GameArchive, MarioTypes, Tile } from "../types";
import type { MarioWorld } from "../world/mario-world";

export const COIN: KindInfo = {
  id: "coin",
  glyph: "$",
  letter: "c",
  name: "coin",
  tone: "treasure",
};

/** Goes into Mario's wallet, and never into his inventory. */
export class Coin extends Item<MarioTypes> implements Money, Resettable {
  override readonly family = Family.Coins;
  value: number;

  constructor(private readonly config: Config & Numbers<"value">) {
    super(config);
    this.value = config.value;
  }

  static worth(value: number): string {
    return `worth $${value}`;
  }

  override get appearance(): Appearance {
    const { appearance, value } = this.config;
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
