import type { KindInfo } from "../content/kind";
import type { GameActor } from "../types";
import type { MarioWorld } from "../world/mario-world";
import { PowerUp } from "./power-up";

export const POWER_STAR: KindInfo = {
  id: "power-star",
  glyph: "*",
  letter: "s",
  name: "Power Star",
  tone: "treasure",
};

/** A power-up that fades in Mario's hands as it does on the ground. */
export class PowerStar extends PowerUp {
  override tickCarried(carrier: GameActor, world: MarioWorld): void {
    if (carrier === world.mario) this.ageInHand(carrier, world);
  }
}
