import type { Appearance } from "../appearance";
import type { MarioWorld } from "../mario-world";
import type { Rules } from "../rules";
import { Status } from "../status";
import { Enemy } from "./enemy";

/** Guards its pipe and never moves. A reset only feeds it. */
export class PiranhaPlant extends Enemy {
  readonly kind = "piranha-plant";
  readonly appearance: Appearance = {
    glyph: "Y",
    name: "Piranha Plant",
    tone: "enemy",
    about: "guards a pipe; never moves",
  };

  constructor({ piranhaPlant }: Rules) {
    super({
      ...piranhaPlant,
      verb: "chomps",
      doesWander: false,
      doesFollow: false,
      capabilities: [Status.LivesInPipe],
    });
  }

  override reset({ rules }: MarioWorld): void {
    this.maxHp += rules.reset.plantBonus;
    this.heal();
    this.isEngaged = false;
  }

  lines(): readonly string[] {
    return ["Come and smell the flower.", "This pipe is occupied.", "I am no vegetarian."];
  }
}
