import { defineKind } from "../../../game/content/kind";
import type { Numbers } from "../../../game/content/rules";
import { Status } from "../../../game/status";
import type { Tile } from "../../../game/types";
import { AttackBehavior } from "../behaviors/attack-behavior";
import { DrinkBehavior } from "../behaviors/drink-behavior";
import { RESET } from "../tables";
import { Enemy, type EnemyConfig } from "./enemy";

/** Guards its pipe and never moves. A reset heals it and makes it stronger. */
class PiranhaPlant extends Enemy<EnemyConfig & Numbers<"resetBonus">> {
  get tileAfterReset(): Tile {
    return this.location;
  }

  override reset(): void {
    this.maxHp += this.config.resetBonus;
    this.heal();
    this.isEngaged = false;
  }
}

export const piranhaPlant = defineKind(PiranhaPlant, {
  id: "piranha-plant",
  glyph: "Y",
  name: "Piranha Plant",
  tone: "enemy",
  verb: "chomps",
  lines: ["Come and smell the flower.", "This pipe is occupied.", "I am no vegetarian."],
  capabilities: [Status.LivesInPipe],
  numbers: { hp: 150, damage: 90, hitChance: 0.5, reach: 1 },
  about: "guards a pipe; never moves",
  configure: (_, rules) => ({
    behaviors: [new AttackBehavior(), new DrinkBehavior()],
    resetBonus: rules.of(RESET).plantBonus,
  }),
});
