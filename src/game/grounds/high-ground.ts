import type { Direction } from "../../engine/geometry";
import { Ground } from "../../engine/ground";
import { JumpAction } from "../actions/moving/jump-action";
import type { GroundFacts, Jump } from "../appearance";
import { Coin } from "../items/coin";
import type { GameActor, Kingdom, Tile, Traits } from "../kingdom";
import type { Brittle, Jumpable } from "../roles/ground-roles";
import { isMoney } from "../roles/item-roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";
import { Dirt } from "./dirt";

export interface HighGroundTraits extends Traits, Jump {
  /** The worth of the coin that is left when it is flattened. */
  readonly rubble: number;
}

/** Mario jumps onto it, fliers pass over it, and a star flattens it. */
export abstract class HighGround<T extends HighGroundTraits = HighGroundTraits>
  extends Ground<Kingdom>
  implements Brittle, Jumpable
{
  constructor(protected readonly traits: T) {
    super(traits);
  }

  get jump(): Jump {
    const { jumpChance, fallDamage } = this.traits;
    return { jumpChance, fallDamage };
  }

  override hasCapability(capability: Status): boolean {
    return capability === Status.Solid || super.hasCapability(capability);
  }

  canActorEnter(actor: GameActor): boolean {
    return actor.hasCapability(Status.Flying) || this.givesWayTo(actor);
  }

  givesWayTo(actor: GameActor): boolean {
    return actor.hasCapability(Status.Invincible);
  }

  override approach(location: Tile, direction: Direction): JumpAction {
    return new JumpAction(location, direction, this.jump);
  }

  override onEnter(actor: GameActor, world: MarioWorld): void {
    if (!this.givesWayTo(actor)) return;
    world.lay(Dirt.nature.kind, actor.location);
    const coin = world.drop(Coin.nature.kind, actor.location);
    if (isMoney(coin)) coin.value = this.traits.rubble;
    world.report({ type: "trampled", ground: this.kind });
  }

  override facts(): GroundFacts {
    return { jump: this.jump };
  }
}
