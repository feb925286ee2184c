import type { Nature } from "../../content/kind";
import type { Numbers } from "../../content/rules";
import { isAfoot } from "../../fight/carry";
import type { GameActor, Tile, Traits } from "../../kingdom";
import { isDazable } from "../../roles/actor-roles";
import type { MarioWorld } from "../../world/mario-world";
import { Device } from "./device";

/** Costs an enemy its next turn, and Mario his leap. */
export class Mud extends Device<Traits & Numbers<"turns">> {
  static readonly nature: Nature = {
    kind: "mud",
    glyph: '"',
    name: "mud",
    tone: "wood",
    isMass: true,
  };

  override onEnter(actor: GameActor, { mario }: MarioWorld, from?: Tile): void {
    if (!from || !isAfoot(actor)) return;
    // The end of this turn counts one off.
    if (actor === mario) mario.leapIn = Math.max(mario.leapIn, this.traits.turns + 1);
    else if (isDazable(actor)) actor.isDazed = true;
  }
}
