import { refer } from "../events";
import type { GameActor } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Offer } from "../offers";
import type { WaterSource } from "../roles";
import { WATER_EFFECTS, type Water } from "../water";
import { SimpleAction, type MenuAction } from "./menu-action";

/** Mario drinks from his bottle, an enemy from a fountain. */
export class DrinkAction extends SimpleAction implements MenuAction {
  readonly id = "drink";

  constructor(
    private readonly drinker: GameActor,
    private readonly source: WaterSource,
    private readonly water: Water,
  ) {
    super();
  }

  execute(world: MarioWorld): void {
    const { drinker, water } = this;
    const gain = this.gain(world);
    this.source.takePortion(world);
    WATER_EFFECTS[water].give(drinker, gain);
    world.report({ type: "drank", actor: refer(drinker), water, gain }, drinker.location);
  }

  offer(world: MarioWorld): Offer {
    return { type: "drink", water: this.water, gain: this.gain(world) };
  }

  private gain({ rules }: MarioWorld): number {
    return WATER_EFFECTS[this.water].gain(this.drinker, rules);
  }
}
