import type { KindInfo } from "../content/kind";
import type { Numbers } from "../content/rules";
import { addEffect, type Effect } from "../effects";
import type { Waste } from "../offers";
import type { Consumable } from "../roles";
import { Status } from "../status";
import type { Config, GameActor } from "../types";
import type { MarioWorld } from "../world/mario-world";
import { PerishableItem } from "./perishable-item";

export const FIRE_FLOWER: KindInfo = {
  id: "fire-flower",
  glyph: "f",
  letter: "f",
  name: "Fire Flower",
  tone: "magic",
};

export interface PowerUpConfig extends Config, Numbers<"heal"> {
  readonly effect?: Effect;
  /** How long the effect lasts. Without this number, it lasts until something ends it. */
  readonly turns?: number;
  /** The item is gone after this many turns if nobody has eaten it. */
  readonly lifetime?: number;
}

/** An item that heals whoever eats it, and may give an effect. */
export class PowerUp extends PerishableItem implements Consumable {
  constructor(protected readonly config: PowerUpConfig) {
    super(config, config.lifetime);
  }

  get effect(): Effect | undefined {
    return this.config.effect;
  }

  override hasCapability(capability: Status): boolean {
    if (capability !== Status.Restores) return super.hasCapability(capability);
    return this.config.heal > 0 || this.effect?.grants.includes(Status.Invincible) === true;
  }

  hpAfter({ hp, maxHp }: GameActor): number {
    return Math.min(maxHp, hp + this.config.heal);
  }

  wasteNow(world: MarioWorld): Waste | undefined {
    const { mario } = world;
    if (this.hpAfter(mario) > mario.hp) return undefined;
    if (!this.effect) return "full-health";
    return this.isInForce(this.effect, world) ? "has-effect" : undefined;
  }

  consume(eater: GameActor, world: MarioWorld): void {
    const { heal, effect, turns } = this.config;
    eater.heal(heal);
    if (effect) addEffect(eater, effect, world, turns);
  }

  /** Whether Mario has the effect, with no throws or turns to get back but the turn of eating. */
  private isInForce(effect: Effect, world: MarioWorld): boolean {
    const { turns } = this.config;
    const active = world.mario.effects.find(
      (held) => held.effect === effect || effect.brings?.includes(held.effect),
    );
    if (!active || effect.isPartlySpent?.(world)) return false;
    if (active.lastTurn === 0) return true;
    return turns !== undefined && active.lastTurn + 1 >= world.turn + turns;
  }
}
