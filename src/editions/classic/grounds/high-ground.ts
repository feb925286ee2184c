import type { Direction } from "../../../engine/geometry";
import { Ground } from "../../../engine/ground";
import type { GroundFacts, Jump } from "../../../game/ground-facts";
import { DIRT } from "../../../game/grounds/dirt";
import { COIN } from "../../../game/items/coin";
import { isMoney, type Crushable } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { Config, GameActor, MarioTypes, Tile } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import { JumpAction, type Jumpable } from "../actions/jump-action";

export interface HighGroundConfig extends Config, Jump {
  /** The value of the coin that is left when the ground is flattened. */
  readonly rubble: number;
}

/** A ground that Mario must jump onto. Fliers pass over it, and an invincible actor flattens it. */
export abstract class HighGround<C extends HighGroundConfig = HighGroundConfig>
  extends Ground<MarioTypes>
  implements Crushable, Jumpable
{
  constructor(protected readonly config: C) {
    super(config);
  }

  get jump(): Jump {
    const { jumpChance, fallDamage } = this.config;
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
    world.layGround(DIRT.id, actor.location);
    const coin = world.spawnItem(COIN.id, actor.location);
    if (isMoney(coin)) coin.value = this.config.rubble;
    world.report({ type: "trampled", ground: this.kind });
  }

  override facts(): GroundFacts {
    return { jump: this.jump };
  }
}
