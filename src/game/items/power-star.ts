import type { Nature } from "../content/kind";
import type { GameActor } from "../kingdom";
import type { MarioWorld } from "../world/mario-world";
import { PowerUp } from "./power-up";

/** Fades in Mario's hands as it does on the ground. */
export class PowerStar extends PowerUp {
  static readonly nature: Nature = {
    kind: "power-star",
    glyph: "*",
    letter: "s",
    name: "Power Star",
    tone: "treasure",
  };

  override tickCarried(carrier: GameActor, world: MarioWorld): void {
    if (carrier === world.mario) this.ageInHand(carrier, world);
  }
}
