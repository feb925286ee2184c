import type { Nature } from "../content/kind";
import type { Numbers } from "../content/rules";
import type { Tile } from "../kingdom";
import { Status } from "../status";
import { Enemy, type EnemyTraits } from "./enemy";

/** Guards its pipe. A reset only feeds it. */
export class PiranhaPlant extends Enemy<EnemyTraits & Numbers<"resetBonus">> {
  static readonly nature: Nature = {
    kind: "piranha-plant",
    glyph: "Y",
    name: "Piranha Plant",
    tone: "enemy",
    verb: "chomps",
    lines: ["Come and smell the flower.", "This pipe is occupied.", "I am no vegetarian."],
    capabilities: [Status.LivesInPipe],
  };

  get postAfterReset(): Tile {
    return this.location;
  }

  override reset(): void {
    this.maxHp += this.traits.resetBonus;
    this.heal();
    this.isEngaged = false;
  }
}
