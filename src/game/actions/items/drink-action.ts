import { refer } from "../../events";
import { threatsTo } from "../../forecast/threats";
import type { Outlook } from "../../forecast/worst-case";
import type { GameActor } from "../../kingdom";
import type { Offer } from "../../offers";
import type { WaterSource } from "../../roles/shared-roles";
import { WATER_EFFECTS, type Water } from "../../water";
import type { MarioWorld } from "../../world/mario-world";
import { SimpleAction, type MenuAction } from "../menu-action";

/** Mario drinks from his bottle, an enemy from a fountain. */
export class DrinkAction extends SimpleAction implements MenuAction {
  readonly verb = "drink";

  constructor(
    private readonly drinker: GameActor,
    private readonly source: WaterSource,
    private readonly water: Water,
  ) {
    super();
  }

  execute(world: MarioWorld): void {
    const { drinker, water } = this;
    const { gain } = this;
    this.source.takePortion(world);
    WATER_EFFECTS[water].give(drinker, gain);
    world.report({ type: "drank", actor: refer(drinker), water, gain }, drinker.location);
  }

  offer(): Offer {
    const { water, gain } = this;
    return { type: "drink", water, gain, waste: gain > 0 ? undefined : WATER_EFFECTS[water].waste };
  }

  outlooks(world: MarioWorld): Outlook[] {
    const { drinker, water, gain } = this;
    const hp = drinker.hp + (water === "health" ? gain : 0);
    return [{ threats: threatsTo(drinker.location, world), hp }];
  }

  private get gain(): number {
    return WATER_EFFECTS[this.water].gain(this.drinker, this.source.strength);
  }
}
