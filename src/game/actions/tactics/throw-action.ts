import type { Direction } from "../../../engine/geometry";
import type { Tile } from "../../kingdom";
import type { Offer } from "../../offers";
import { isStrikable } from "../../roles";
import type { MarioWorld } from "../../world/mario-world";
import { DirectedAction, type MenuAction } from "../menu-action";

/** A fireball, which is spent on the first actor in its lane. */
export class ThrowAction extends DirectedAction implements MenuAction {
  readonly verb = "throw";

  constructor(
    readonly direction: Direction,
    private readonly tiles: readonly Tile[],
  ) {
    super();
  }

  execute(world: MarioWorld): void {
    const { direction, tiles } = this;
    const end = tiles.find((tile) => tile.actor) ?? tiles.at(-1) ?? world.mario.location;
    const { actor, x, y } = end;
    world.report({ type: "threw", direction, x, y });
    for (const tile of tiles.slice(0, tiles.indexOf(end) + 1)) tile.ground.burnt?.(tile, world);
    if (!actor || !isStrikable(actor)) return;
    if (actor.burnt) actor.burnt(world);
    else actor.struck(world.mario.kind, world);
  }

  offer(): Offer {
    return { type: "throw", direction: this.direction };
  }
}
