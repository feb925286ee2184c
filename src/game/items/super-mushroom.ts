import type { Nature } from "../content/kind";
import type { Numbers } from "../content/rules";
import type { GameActor } from "../kingdom";
import type { Waste } from "../offers";
import type { MarioWorld } from "../world/mario-world";
import { PowerUp, type PowerUpTraits } from "./power-up";

/** Adds to the eater's max HP before it heals. */
export class SuperMushroom extends PowerUp<PowerUpTraits & Numbers<"bonus">> {
  static readonly nature: Nature = {
    kind: "super-mushroom",
    glyph: "^",
    letter: "m",
    name: "Super Mushroom",
    tone: "magic",
  };

  get bonus(): number {
    return this.traits.bonus;
  }

  override hpAfter({ hp, maxHp }: GameActor): number {
    return Math.min(maxHp + this.bonus, hp + this.traits.heal);
  }

  override wasteNow(world: MarioWorld): Waste | undefined {
    return this.bonus > 0 ? undefined : super.wasteNow(world);
  }

  override consume(eater: GameActor, world: MarioWorld): void {
    eater.maxHp += this.bonus;
    super.consume(eater, world);
  }
}
