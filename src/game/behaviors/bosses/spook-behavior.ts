import type { Behavior } from "../../../engine/behavior";
import { Deed, IdleAction, type IntendedAction } from "../../actions/intent";
import type { KingBoo } from "../../actors/bosses/king-boo";
import { aimAt, strikeMarks } from "../../fight/marks";
import { aroundMario, type Pattern } from "../../fight/patterns";
import type { Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

/** What King Boo does and his doubles do not: he splits, hides, and throws fire at Mario's back. */
export class SpookBehavior implements Behavior<Kingdom, KingBoo> {
  private readonly pattern: Pattern;

  constructor(reach: number) {
    this.pattern = aroundMario(2, reach);
  }

  getAction(king: KingBoo, world: MarioWorld): IntendedAction | undefined {
    if (king.isBred) return undefined;
    if (king.marks.length > 0) return new Deed("strike", () => strikeMarks(king, world));
    if (king.isHidden) return new IdleAction("hide");
    if (!king.hasSplit) return new Deed("summon", () => king.rally(world));
    const tiles = this.pattern(king.location, world.mario.location);
    return tiles.length > 0 ? new Deed("aim", () => aimAt(tiles, king, world)) : undefined;
  }
}
