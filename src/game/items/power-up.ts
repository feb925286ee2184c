import type { Numbers } from "../content/rules";
import { bestow, type Effect } from "../effects";
import type { GameActor, Traits } from "../kingdom";
import type { Waste } from "../offers";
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

  wasteNow(world: MarioWorld): Waste | undefined {
    const { mario } = world;
    if (this.hpAfter(mario) > mario.hp) return undefined;
    if (!this.effect) return "full-health";
    return this.isInForce(this.effect, world) ? "has-effect" : undefined;
  }

  consume(eater: GameActor, world: MarioWorld): void {
    const { heal, effect, turns } = this.traits;
    eater.heal(heal);
    if (effect) bestow(eater, effect, world, turns);
  }

  /** Whether Mario has the effect, with no throws or turns to get back but the turn of eating. */
  private isInForce(effect: Effect, { mario, turn }: MarioWorld): boolean {
    const { turns } = this.traits;
    const active = mario.spells.find(
      (spell) => spell.effect === effect || effect.brings?.includes(spell.effect),
    );
    if (!active || mario.throwsMade > 0) return false;
    return active.lastTurn === 0 || (turns !== undefined && active.lastTurn + 1 >= turn + turns);
  }
}
