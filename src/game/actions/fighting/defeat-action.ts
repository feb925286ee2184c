import { Action } from "../../../engine/action";
import { refer, type GameEvent } from "../../events";
import type { GameActor, Kingdom, Tile } from "../../kingdom";
import { perksOf } from "../../perks/perk";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { isSolid, nearestTile } from "../../world/tiles";

/** Only a ghost falls there. */
const isInRock = ({ ground }: Tile): boolean =>
  [Status.Towering, Status.Breakable].some((capability) => ground.hasCapability(capability));

/** So that no key is lost down a pit or in a wall. */
function firmGroundNear(tile: Tile): Tile {
  const isFirm = (other: Tile): boolean =>
    !other.ground.hasCapability(Status.Bottomless) && !isSolid(other);
  if (!tile.ground.hasCapability(Status.Bottomless) && !isInRock(tile)) return tile;
  return nearestTile(tile.map, tile, isFirm) ?? tile;
}

/** Takes an actor off the map. What it carried stays where it fell. */
export class DefeatAction extends Action<Kingdom> {
  constructor(
    protected readonly actor: GameActor,
    protected readonly cause: string,
  ) {
    super();
  }

  execute(world: MarioWorld): void {
    const { actor } = this;
    const { location } = actor;
    this.announce(world);
    this.takeAway(world);
    for (const item of actor.inventory) {
      firmGroundNear(location).addItem(item);
      world.report({ type: "dropped", actor: refer(actor), item: item.kind }, location);
    }
  }

  protected takeAway(world: MarioWorld): void {
    world.removeActor(this.actor);
  }

  protected announce(world: MarioWorld): void {
    const { actor } = this;
    world.report(this.event, actor.location);
    if (!actor.hasCapability(Status.Worthless)) world.standing.enemiesDefeated++;
    if (!actor.hasCapability(Status.Bounty)) return;
    const amount = ++world.skirmish.chain;
    world.report({ type: "chained", amount, balance: world.wallet.deposit(world.mario, amount) });
    for (const perk of perksOf(world)) perk.onChain?.(amount, world);
  }

  protected get event(): GameEvent {
    return { type: "defeated", actor: refer(this.actor), cause: this.cause };
  }
}
