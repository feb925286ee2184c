import type { Direction } from "../../../engine/geometry";
import { refer } from "../../events";
import type { GameActor, GameItem } from "../../kingdom";
import type { Offer } from "../../offers";
import type { MarioWorld } from "../../world/mario-world";
import { DestroyShellAction } from "../fighting/destroy-shell-action";
import { ItemAction, type MenuAction } from "../menu-action";

/** Uses up a tool on a shell, so that shells without end still give only one prize for each tool. */
export class OpenShellAction extends ItemAction implements MenuAction {
  readonly verb = "consume";

  constructor(
    tool: GameItem,
    private readonly shell: GameActor,
    private readonly way: Direction,
    private readonly prize: string,
  ) {
    super(tool);
  }

  execute(world: MarioWorld): void {
    const { shell, prize } = this;
    const { location } = shell;
    world.mario.removeItem(this.item);
    new DestroyShellAction(shell, this.way).execute(world);
    world.drop(prize, location);
    world.report({ type: "dropped", actor: refer(shell), item: prize });
  }

  offer({ content }: MarioWorld): Offer {
    const leaves = content.items.get(this.prize).specimen.appearance;
    return {
      type: "open",
      way: this.way,
      target: this.shell.appearance,
      tool: this.item.appearance,
      leaves,
    };
  }
}
