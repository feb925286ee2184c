import type { Direction } from "../../engine/geometry";
import { dangerAt } from "../danger";
import { refer } from "../events";
import { DIRECTION_KEYS } from "../keys";
import type { GameActor } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Danger, Offer } from "../offers";
import { DefeatAction } from "./defeat-action";
import type { MenuAction } from "./menu-action";

/** A defeat that Mario picks from the menu. It always works. */
export class DestroyShellAction extends DefeatAction implements MenuAction {
  readonly id: string;
  readonly key: string;

  constructor(
    shell: GameActor,
    private readonly direction: Direction,
  ) {
    super(shell, "mario");
    this.id = `smash:${direction}`;
    this.key = DIRECTION_KEYS[direction];
  }

  offer(): Offer {
    return { type: "smash", direction: this.direction, target: this.actor.kind };
  }

  danger(world: MarioWorld): Danger | undefined {
    return dangerAt(world.mario.location, world);
  }

  protected override announce(world: MarioWorld): void {
    world.report({ type: "smashed", actor: refer(this.actor) });
  }
}
