import { DefeatAction } from "../../../game/actions/defeat-action";
import { refTo, type GameEvent } from "../../../game/events";
import type { MarioWorld } from "../../../game/world/mario-world";
import { dormantKoopa } from "../actors/dormant-koopa";

/** A Koopa's defeat, after which a shell takes its place. */
export class DormantAction extends DefeatAction {
  override execute(world: MarioWorld): void {
    const { location } = this.actor;
    super.execute(world);
    world.spawn(dormantKoopa.id, location);
  }

  protected override get event(): GameEvent {
    const { actor, cause } = this;
    return { type: "defeated", actor: refTo(actor), cause, becomes: dormantKoopa.id };
  }
}
