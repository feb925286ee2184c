import type { Direction } from "../../../engine/geometry";
import { refer } from "../../events";
import { threatsTo } from "../../forecast/threats";
import type { Outlook } from "../../forecast/worst-case";
import type { GameActor } from "../../kingdom";
import type { Offer } from "../../offers";
import type { MarioWorld } from "../../world/mario-world";
import type { MenuAction } from "../menu-action";
import { DefeatAction } from "./defeat-action";

/** A defeat that Mario picks from the menu. It always works. */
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

  outlooks(world: MarioWorld): Outlook[] {
    return [{ threats: threatsTo(world.mario.location, world, this.actor) }];
  }

  protected override announce(world: MarioWorld): void {
    world.report({ type: "smashed", actor: refer(this.actor) });
  }
}
