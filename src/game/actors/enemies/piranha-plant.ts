import type { Direction } from "../../../engine/geometry";
import type { Nature } from "../../content/kind";
import type { Numbers } from "../../content/rules";
import { refer } from "../../events";
import type { Tile } from "../../kingdom";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { Lurker, type LurkerTraits } from "./lurker";

/** Guards its pipe. A reset only feeds it. */
export class PiranhaPlant extends Lurker<LurkerTraits & Numbers<"resetBonus">> {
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

  /** It is rooted, so a shove sends it down instead. */
  override shoved(direction: Direction, world: MarioWorld): void {
    world.report({ type: "shoved", actor: refer(this), direction, moved: false });
    this.isDazed = true;
    this.mark([], world);
    this.hide(world);
  }

  override reset(): void {
    this.maxHp += this.traits.resetBonus;
    this.heal();
    this.isEngaged = false;
  }
}
