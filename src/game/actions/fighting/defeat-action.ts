import { Action } from "../../../engine/action";
import { refer, type GameEvent } from "../../events";
import type { GameActor, Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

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
    world.removeActor(actor);
    for (const item of actor.inventory) {
      location.addItem(item);
      world.report({ type: "dropped", actor: refer(actor), item: item.kind }, location);
    }
  }

  protected announce(world: MarioWorld): void {
    world.standing.enemiesDefeated++;
    world.report(this.event, this.actor.location);
  }

  protected get event(): GameEvent {
    return { type: "defeated", actor: refer(this.actor), cause: this.cause };
  }
}
