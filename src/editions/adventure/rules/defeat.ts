import { DefeatAction } from "../../../game/actions/defeat-action";
import { refTo } from "../../../game/events";
import { Status } from "../../../game/status";
import type { GameActor, Tile } from "../../../game/types";
import { isSolid, nearestTile } from "../../../game/world/tiles";
import type { AdventureWorld } from "../adventure-world";
import { countForBonus } from "../goals/bonuses";
import { extendChain, isFoe } from "./chain";

/** A defeat that pays into Mario's chain, and that loses no item down a pit or inside a wall. */
export class TacticalDefeatAction extends DefeatAction {
  protected override announce(world: AdventureWorld): void {
    super.announce(world);
    const { actor } = this;
    const { fallen, uncountedDefeats } = world.turnState;
    if (isFoe(actor, world)) {
      fallen.push(actor.location);
      if (actor.hasCapability(Status.NotCounted)) uncountedDefeats.push("bred");
    } else if (actor.hasCapability(Status.Bullet)) uncountedDefeats.push("bullet");
    extendChain(this.actor, world);
    if (this.actor.hasCapability(Status.Bounty)) countForBonus(this.cause, world);
  }

  protected override dropTile(tile: Tile): Tile {
    const isFirm = (other: Tile): boolean =>
      !other.ground.hasCapability(Status.Bottomless) && !isSolid(other);
    const isOutOfReach = OUT_OF_REACH.some((capability) => tile.ground.hasCapability(capability));
    return isOutOfReach ? (nearestTile(tile.map, tile, isFirm) ?? tile) : tile;
  }
}

/** A flier may be defeated over a pit, and a ghost inside a wall or a brick. */
const OUT_OF_REACH = [Status.Bottomless, Status.BlocksLeaps, Status.Breakable];

/** The end of a bullet that is spent or a bomb that explodes, which is no credit to Mario. */
export class VanishAction extends TacticalDefeatAction {
  constructor(
    actor: GameActor,
    private readonly type: "spent" | "exploded",
  ) {
    super(actor, actor.kind);
  }

  protected override announce(world: AdventureWorld): void {
    const { location } = this.actor;
    const { x, y } = location;
    world.report({ type: this.type, actor: refTo(this.actor), x, y }, location);
  }
}
