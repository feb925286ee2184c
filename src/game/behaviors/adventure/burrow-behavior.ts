import { squaredDistance, stepsBetween } from "../../../engine/geometry";
import { Deed, IdleAction, type IntendedAction } from "../../actions/intent";
import type { Lurker } from "../../actors/enemies/lurker";
import { strike } from "../../fight/strike";
import type { Tile } from "../../kingdom";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { leastBy } from "../../world/tiles";
import { ThreatBehavior } from "./threat-behavior";

const canDig = (tile: Tile): boolean => tile.ground.hasCapability(Status.Fertile);

/** From under the ground it marks Mario's tile, if that is dirt. It comes up there, and stays a while. */
export class BurrowBehavior extends ThreatBehavior<Lurker> {
  protected readonly intent = "rise";

  constructor(
    private readonly range: number,
    rest: number,
  ) {
    super(rest);
  }

  override getAction(mole: Lurker, world: MarioWorld): IntendedAction | undefined {
    if (mole.isHidden || mole.timer > 0)
      return super.getAction(mole, world) ?? new IdleAction("hide");
    return new Deed("sink", () => mole.hide(world));
  }

  protected aim(mole: Lurker, { mario: { location } }: MarioWorld): Tile[] {
    return stepsBetween(mole.location, location) <= this.range && canDig(location)
      ? [location]
      : [];
  }

  /** Under someone who stays, it comes up beside him. */
  protected carryOut(mole: Lurker, tiles: readonly Tile[], world: MarioWorld): void {
    for (const tile of tiles) {
      strike(tile, mole.kind, world);
      const holes = [tile, ...tile.neighbours].filter(
        (to) => canDig(to) && (to.actor ?? mole) === mole,
      );
      const hole = holes.includes(tile)
        ? tile
        : leastBy(holes, (to) => squaredDistance(to, mole.location));
      if (hole) mole.moveTo(hole);
    }
    mole.emerge(world);
  }
}
