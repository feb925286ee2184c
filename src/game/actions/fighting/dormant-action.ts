import { DormantKoopa } from "../../actors/enemies/dormant-koopa";
import { refer, type GameEvent } from "../../events";
import type { MarioWorld } from "../../world/mario-world";
import { DefeatAction } from "./defeat-action";

/** A Koopa's defeat: a shell takes its place. */
export class DormantAction extends DefeatAction {
  override execute(world: MarioWorld): void {
    const { location } = this.actor;
    super.execute(world);
    world.spawn(DormantKoopa.nature.kind, location);
  }

  protected override get event(): GameEvent {
    const { actor, cause } = this;
    return { type: "defeated", actor: refer(actor), cause, becomes: DormantKoopa.nature.kind };
  }
}
