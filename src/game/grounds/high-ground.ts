import type { Direction } from "../../engine/geometry";
import { Ground } from "../../engine/ground";
import { JumpAction } from "../actions/jump-action";
import type { GroundFacts, Jump } from "../appearance";
import { Coin } from "../items/coin";
import type { GameActor, Kingdom, Tile } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import { Status } from "../status";
import { Dirt } from "./dirt";

/** Mario jumps onto it, fliers pass over it, and a star flattens it. */
export abstract class HighGround extends Ground<Kingdom> {
  private readonly jump: Jump;

  constructor({ jumpChance, fallDamage }: Jump) {
    super();
    this.jump = { jumpChance, fallDamage };
  }

  canActorEnter(actor: GameActor): boolean {
    return actor.hasCapability(Status.Flying) || actor.hasCapability(Status.Invincible);
  }

  override approach(location: Tile, direction: Direction): JumpAction {
    return new JumpAction(location, direction, this.jump);
  }

  override onEnter(actor: GameActor, world: MarioWorld): void {
    if (!actor.hasCapability(Status.Invincible)) return;
    world.setGround(new Dirt(), actor.location);
    world.addItem(new Coin(world.rules, world.rules.powerStar.coin), actor.location);
    world.report({ type: "trampled", ground: this.kind });
  }

  override facts(): GroundFacts {
    return { jump: this.jump };
  }
}
