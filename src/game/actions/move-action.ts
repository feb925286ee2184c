import { directionTo, type Direction } from "../../engine/geometry";
import { damageTo } from "../combat/harm";
import { combineThreats, hazardsOn } from "../combat/threats";
import type { Offer } from "../offers";
import { isCrushable } from "../roles";
import type { GameActor, Tile } from "../types";
import type { MarioWorld } from "../world/mario-world";
import { DirectedAction, type MenuAction, type Possibility } from "./menu-action";

/** One step, by Mario or by anyone else. */
export class MoveAction extends DirectedAction implements MenuAction {
  readonly verb = "move";

  constructor(
    private readonly actor: GameActor,
    private readonly destination: Tile,
  ) {
    super();
  }

  get direction(): Direction {
    return directionTo(this.actor.location, this.destination);
  }

  execute(world: MarioWorld): void {
    if (this.actor === world.mario) world.report({ type: "moved", direction: this.direction });
    this.actor.stepTo(this.destination, world);
  }

  offer(): Offer {
    const { actor, direction, destination } = this;
    const ground = destination.ground.appearance;
    if (isCrushable(destination.ground) && destination.ground.givesWayTo(actor)) {
      return { type: "trample", direction, ground };
    }
    const hazard = damageTo(actor, 1) > 0 ? combineThreats(hazardsOn(destination)) : undefined;
    return { type: "move", direction, ground, hazard };
  }

  possibilities(): Possibility[] {
    return [{ at: this.destination }];
  }
}
