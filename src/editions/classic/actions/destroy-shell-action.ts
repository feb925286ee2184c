import type { Direction } from "../../../engine/geometry";
import { DefeatAction } from "../../../game/actions/defeat-action";
import type { MenuAction, Possibility } from "../../../game/actions/menu-action";
import { refTo } from "../../../game/events";
import type { Offer } from "../../../game/offers";
import type { GameActor } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";

/** Mario smashes a shell with his wrench. Unlike an attack, this never misses. */
export class DestroyShellAction extends DefeatAction implements MenuAction {
  readonly id: string;
  readonly verb = "smash";

  constructor(
    shell: GameActor,
    readonly direction: Direction,
  ) {
    super(shell, "mario");
    this.id = `${this.verb}:${direction}`;
  }

  offer(): Offer {
    const { appearance: target, inventory } = this.actor;
    return { type: "smash", direction: this.direction, target, leaves: inventory[0]?.appearance };
  }

  possibilities({ mario }: MarioWorld): Possibility[] {
    return [{ at: mario.location, removed: this.actor }];
  }

  protected override announce(world: MarioWorld): void {
    world.report({ type: "smashed", actor: refTo(this.actor) });
  }
}
