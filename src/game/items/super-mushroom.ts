import type { KindInfo } from "../content/kind";
import type { Numbers } from "../content/rules";
import type { Waste } from "../offers";
import type { GameActor } from "../types";
import type { MarioWorld } from "../world/mario-world";
import { PowerUp, type PowerUpConfig } from "./power-up";

export const SUPER_MUSHROOM: KindInfo = {
  id: "super-mushroom",
  glyph: "^",
  letter: "m",
  name: "Super Mushroom",
  tone: "magic",
};

/** A power-up that adds to the eater's max HP before it heals. */
export class SuperMushroom extends PowerUp {
  readonly bonus: number;

  constructor(config: PowerUpConfig & Numbers<"bonus">) {
    super(config);
    this.bonus = config.bonus;
  }

  override hpAfter({ hp, maxHp }: GameActor): number {
    return Math.min(maxHp + this.bonus, hp + this.config.heal);
  }

  override wasteNow(world: MarioWorld): Waste | undefined {
    return this.bonus > 0 ? undefined : super.wasteNow(world);
  }

  override consume(eater: GameActor, world: MarioWorld): void {
    eater.maxHp += this.bonus;
    super.consume(eater, world);
  }
}
