import { directionTo, type Direction } from "../../engine/geometry";
import { damagePerTurn, dangerAt } from "../danger";
import { damageTo } from "../harm";
import type { GameActor, Tile } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Danger, Offer } from "../offers";
import { DirectedAction, type MenuAction } from "./menu-action";

export class MoveAction extends DirectedAction implements MenuAction {
  protected readonly verb = "move";

  constructor(
    private readonly actor: GameActor,
    private readonly destination: Tile,
  ) {
    super();
  }

  protected get direction(): Direction {
    return directionTo(this.actor.location, this.destination);
  }

  execute(world: MarioWorld): void {
    if (this.actor === world.mario) world.report({ type: "moved", direction: this.direction });
    this.actor.moveTo(this.destination);
    this.destination.ground.onEnter?.(this.actor, world);
  }

  offer(): Offer {
    const { ground } = this.destination;
    return {
      type: "move",
      direction: this.direction,
      ground: ground.kind,
      damage: damageTo(this.actor, damagePerTurn(this.destination)),
      // Walking is offered where others would jump only if the ground gives way.
      tramples: ground.approach !== undefined,
    };
  }

  danger(world: MarioWorld): Danger | undefined {
    return dangerAt(this.destination, world);
  }
}
