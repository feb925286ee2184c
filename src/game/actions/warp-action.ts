import type { Offer } from "../offers";
import type { MarioWorld } from "../world/mario-world";
import type { PipeEnd } from "../world/pipes";
import { SimpleAction, type MenuAction, type Possibility } from "./menu-action";

/** Mario takes a pipe to another zone, and defeats whoever stands on its other end. */
export class WarpAction extends SimpleAction implements MenuAction {
  readonly verb = "warp";

  constructor(private readonly end: PipeEnd) {
    super();
  }

  execute(world: MarioWorld): void {
    const { mario } = world;
    const { tile: destination, isBack } = this.end;
    const origin = mario.location;
    const zone = world.maps[destination.map.index];
    if (zone && !isBack) zone.wayBack = origin;

    world.report({ type: "warped", zone: destination.map.name });
    mario.leaveMap();
    destination.actor?.defeatedAction?.("warp").execute(world);
    // Whatever is left there, such as a shell, takes the pipe the other way.
    const leftover = destination.actor;
    leftover?.leaveMap();
    mario.moveTo(destination);
    leftover?.moveTo(origin);
  }

  offer(): Offer {
    return { type: "warp", zone: this.end.tile.map.name };
  }

  possibilities(): Possibility[] {
    return [{ at: this.end.tile }];
  }
}
