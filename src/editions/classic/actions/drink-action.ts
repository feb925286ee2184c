import { SimpleAction, type MenuAction, type Possibility } from "../../../game/actions/menu-action";
import type { Water } from "../../../game/ground-facts";
import { refTo } from "../../../game/events";
import type { Offer } from "../../../game/offers";
import type { GameActor } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import { WATER_EFFECTS, type WaterSource } from "../water";

/** Mario drinks from his bottle, or an enemy drinks from a fountain. */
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
    const { drinker, water, gain } = this;
    this.source.takePortion(world);
    WATER_EFFECTS[water].give(drinker, gain);
    world.report({ type: "drank", actor: refTo(drinker), water, gain }, drinker.location);
  }

  offer(): Offer {
    const { water, gain } = this;
    return { type: "drink", water, gain, waste: gain > 0 ? undefined : WATER_EFFECTS[water].waste };
  }

  possibilities(): Possibility[] {
    const { drinker, water, gain } = this;
    return [{ at: drinker.location, hp: drinker.hp + (water === "health" ? gain : 0) }];
  }

  private get gain(): number {
    return WATER_EFFECTS[this.water].gain(this.drinker, this.source.strength);
  }
}
