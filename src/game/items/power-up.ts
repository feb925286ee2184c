import type { Numbers } from "../content/rules";
import { bestow, type Effect } from "../effects";
import type { GameActor, Traits } from "../kingdom";
import type { Consumable } from "../roles/item-roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";
import { PerishableItem } from "./perishable-item";

export interface PowerUpTraits extends Traits, Numbers<"heal"> {
  readonly effect?: Effect;
  /** How long the effect lasts, unless it does until something ends it. */
  readonly turns?: number;
  /** The turns after which it is gone if nobody has eaten it. */
  readonly lifetime?: number;
}

/** Something to eat: it heals, and may give an effect. */
export abstract class PowerUp<T extends PowerUpTraits = PowerUpTraits>
  extends PerishableItem
  implements Consumable
{
  constructor(protected readonly traits: T) {
    super(traits, traits.lifetime);
  }

  get effect(): Effect | undefined {
    return this.traits.effect;
  }

  override hasCapability(capability: Status): boolean {
    if (capability !== Status.Restores) return super.hasCapability(capability);
    return this.traits.heal > 0 || this.effect?.grants.includes(Status.Invincible) === true;
  }

  hpAfter({ hp, maxHp }: GameActor): number {
    return Math.min(maxHp, hp + this.traits.heal);
  }

  consume(eater: GameActor, world: MarioWorld): void {
    const { heal, effect, turns } = this.traits;
    eater.heal(heal);
    if (effect) bestow(eater, effect, world, turns);
  }
}
