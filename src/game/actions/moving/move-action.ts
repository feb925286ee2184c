import { directionTo, type Direction } from "../../../engine/geometry";
import { damageTo } from "../../fight/harm";
import { hazardsOn, threatsTo, together } from "../../forecast/threats";
import type { Outlook } from "../../forecast/worst-case";
import type { GameActor, Tile } from "../../kingdom";
import type { Offer } from "../../offers";
import { isBrittle } from "../../roles/ground-roles";
import type { MarioWorld } from "../../world/mario-world";
import { DirectedAction, type MenuAction } from "../menu-action";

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
    if (isBrittle(destination.ground) && destination.ground.givesWayTo(actor)) {
      return { type: "trample", direction, ground };
    }
    const hazard = damageTo(actor, 1) > 0 ? together(hazardsOn(destination)) : undefined;
    return { type: "move", direction, ground, hazard };
  }

  outlooks(world: MarioWorld): Outlook[] {
    return [{ threats: threatsTo(this.destination, world) }];
  }
}
