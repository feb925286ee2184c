import { DIRECTIONS, type Direction } from "../../../engine/geometry";
import { Item } from "../../../engine/item";
import { ItemAction, type MenuAction } from "../../../game/actions/menu-action";
import { defineKind } from "../../../game/content/kind";
import { refTo } from "../../../game/events";
import type { Offer } from "../../../game/offers";
import type { GameActor, GameItem, MarioTypes } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { superMushroom } from "../items";
import { TacticalDefeatAction } from "../rules/defeat";
import { isShell } from "../rules/shove";

/** Takes a shell off the map without counting it as a defeat. */
class SmashAction extends TacticalDefeatAction {
  protected override announce(world: AdventureWorld): void {
    world.report({ type: "smashed", actor: refTo(this.actor) });
  }
}

/** Uses up the wrench on a shell, so that an endless supply of shells gives only one mushroom. */
class OpenShellAction extends ItemAction implements MenuAction {
  readonly verb = "consume";

  constructor(
    wrench: GameItem,
    private readonly shell: GameActor,
    private readonly way: Direction,
  ) {
    super(wrench);
  }

  execute(world: AdventureWorld): void {
    const { shell } = this;
    const { location } = shell;
    world.mario.removeItem(this.item);
    new SmashAction(shell, world.mario.kind).execute(world);
    world.spawnItem(superMushroom.id, location);
    world.report({ type: "dropped", actor: refTo(shell), item: superMushroom.id });
  }

  offer({ content }: AdventureWorld): Offer {
    return {
      type: "open",
      way: this.way,
      target: this.shell.appearance,
      tool: this.item.appearance,
      leaves: content.items.get(superMushroom.id).prototype.appearance,
    };
  }
}

class ShellWrench extends Item<MarioTypes> {
  /** If several shells lie beside Mario, the wrench opens the first clockwise from the north. */
  override allowableActions({ mario }: AdventureWorld): MenuAction[] {
    if (!mario.inventory.includes(this)) return [];
    for (const way of DIRECTIONS) {
      const shell = mario.location.toward(way)?.actor;
      if (shell && isShell(shell)) return [new OpenShellAction(this, shell, way)];
    }
    return [];
  }
}

export const wrench = defineKind(ShellWrench, {
  id: "wrench",
  glyph: "w",
  letter: "w",
  name: "Wrench",
  tone: "water",
  verb: "whacks",
  about: "used up on a shell alongside, it gets a mushroom out of it",
});
