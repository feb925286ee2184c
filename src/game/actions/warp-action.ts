import { dangerAt } from "../danger";
import type { Tile } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Danger, Offer } from "../offers";
import { SimpleAction, type MenuAction } from "./menu-action";

export class WarpAction extends SimpleAction implements MenuAction {
  readonly id = "warp";

  constructor(private readonly destination: Tile) {
    super();
  }

  execute(world: MarioWorld): void {
    const { mario } = world;
    const { destination } = this;
    const origin = mario.location;
    const zone = world.maps[destination.map.index];
    if (zone && zone.index > origin.map.index) zone.wayBack = origin;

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
    return { type: "warp", zone: this.destination.map.name };
  }

  danger(world: MarioWorld): Danger | undefined {
    return dangerAt(this.destination, world);
  }
}
