import type { Direction } from "../../engine/geometry";
import type { Jump } from "../appearance";
import { dangerAt } from "../danger";
import { damageTo, harm } from "../harm";
import type { Tile } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Danger, Offer } from "../offers";
import { Status } from "../status";
import { DirectedAction, type MenuAction } from "./menu-action";

export class JumpAction extends DirectedAction implements MenuAction {
  protected readonly verb = "jump";

  constructor(
    private readonly destination: Tile,
    protected readonly direction: Direction,
    private readonly jump: Jump,
  ) {
    super();
  }

  execute(world: MarioWorld): void {
    const { mario } = world;
    const { ground } = this.destination;
    if (world.dice.luck.chance(this.chance(world))) {
      mario.moveTo(this.destination);
      world.report({ type: "jumped", ground: ground.kind });
      ground.onEnter?.(mario, world);
      return;
    }
    const damage = damageTo(mario, this.jump.fallDamage);
    world.report({ type: "fell", ground: ground.kind, damage });
    harm(mario, damage, "fall", world);
  }

  offer(world: MarioWorld): Offer {
    return {
      type: "jump",
      direction: this.direction,
      ground: this.destination.ground.kind,
      jumpChance: this.chance(world),
      fallDamage: this.jump.fallDamage,
    };
  }

  danger(world: MarioWorld): Danger | undefined {
    const onLanding = dangerAt(this.destination, world);
    if (onLanding || this.chance(world) === 1) return onLanding;
    return dangerAt(world.mario.location, world, { cause: "fall", damage: this.jump.fallDamage });
  }

  private chance({ mario }: MarioWorld): number {
    return mario.hasCapability(Status.Tall) ? 1 : this.jump.jumpChance;
  }
}
