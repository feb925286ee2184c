import { SimpleAction, type MenuAction } from "../../../game/actions/menu-action";
import type { Water } from "../../../game/ground-facts";
import type { Offer } from "../../../game/offers";
import type { MarioWorld } from "../../../game/world/mario-world";
import type { Bottle } from "../items/bottle";
import { WATER_EFFECTS, type WaterSource } from "../water";

export class FillBottleAction extends SimpleAction implements MenuAction {
  readonly verb = "fill";

  constructor(
    private readonly bottle: Bottle,
    private readonly source: WaterSource,
    private readonly water: Water,
  ) {
    super();
  }

  execute(world: MarioWorld): void {
    const { bottle, water } = this;
    this.source.takePortion(world);
    bottle.portions = [...bottle.portions, water];
    world.report({ type: "filled", water, portions: bottle.portions.length });
  }

  offer({ mario }: MarioWorld): Offer {
    const { water, bottle } = this;
    // Health water is worth keeping for later, but Mario's power never falls again.
    const isUseless = water === "power" && WATER_EFFECTS.power.gain(mario, bottle.strength) === 0;
    const waste = isUseless ? WATER_EFFECTS.power.waste : undefined;
    return { type: "fill", water, portions: bottle.portions.length, waste };
  }
}
