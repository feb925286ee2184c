import { Action } from "../../engine/action";
import { refTo, type GameEvent } from "../events";
import { Status } from "../status";
import type { GameActor, MarioTypes, Tile } from "../types";
import type { MarioWorld } from "../world/mario-world";

/** Takes a defeated actor off the map. What it carried stays where it fell. */
export class DefeatAction extends Action<MarioTypes> {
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
    this.removeActor(world);
    for (const item of actor.inventory) {
      this.dropTile(location).addItem(item);
      world.report({ type: "dropped", actor: refTo(actor), item: item.kind }, location);
    }
  }

  /** Reports the defeat, and credits it to Mario. */
  protected announce(world: MarioWorld): void {
    const { actor } = this;
    world.report(this.event, actor.location);
    if (!actor.hasCapability(Status.NotCounted)) world.result.enemiesDefeated++;
  }

  protected get event(): GameEvent {
    return { type: "defeated", actor: refTo(this.actor), cause: this.cause };
  }

  protected removeActor(world: MarioWorld): void {
    world.removeActor(this.actor);
  }

  protected dropTile(whereItFell: Tile): Tile {
    return whereItFell;
  }
}
