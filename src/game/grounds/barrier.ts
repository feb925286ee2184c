import { Ground } from "../../engine/ground";
import type { Nature } from "../content/kind";
import type { Kingdom } from "../kingdom";
import { Status } from "../status";
import { Wall } from "./wall";

/** Nobody enters it, flier or not. */
export abstract class Barrier extends Ground<Kingdom> {
  canActorEnter(): boolean {
    return false;
  }
}

/** A wall for a Mario who leaps instead of jumping. */
export class SheerWall extends Barrier {
  static readonly nature: Nature = {
    ...Wall.nature,
    capabilities: [Status.Solid, Status.Towering],
  };
}

export class Brick extends Barrier {
  static readonly nature: Nature = {
    kind: "brick",
    glyph: "=",
    name: "brick",
    tone: "wood",
    capabilities: [Status.Solid, Status.Breakable, Status.Masonry],
  };
}
