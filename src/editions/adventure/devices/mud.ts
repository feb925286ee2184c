import { defineKind } from "../../../game/content/kind";
import type { Numbers } from "../../../game/content/rules";
import type { Config, GameActor, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { isOnFoot } from "../rules/forced-moves";
import { isDazable } from "../rules/roles";
import { Device } from "./device";

class Mud extends Device<Config & Numbers<"turns">> {
  override onEnter(actor: GameActor, { mario }: AdventureWorld, from?: Tile): void {
    if (!from || !isOnFoot(actor)) return;
    // One turn is added because the end of this turn counts one off.
    if (actor === mario) mario.leapIn = Math.max(mario.leapIn, this.config.turns + 1);
    else if (isDazable(actor)) actor.isDazed = true;
  }
}

export const mud = defineKind(Mud, {
  id: "mud",
  glyph: '"',
  name: "mud",
  tone: "wood",
  isUncountable: true,
  numbers: { turns: 2 },
  about: ({ turns }) => `an enemy that enters loses a turn; Mario cannot leap for ${turns} turns`,
});
