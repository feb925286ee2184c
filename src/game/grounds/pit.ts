import { Ground } from "../../engine/ground";
import type { Nature } from "../content/kind";
import type { GameActor, Kingdom } from "../kingdom";
import { Status } from "../status";

/** Only fliers enter it. */
export class Pit extends Ground<Kingdom> {
  static readonly nature: Nature = {
    kind: "pit",
    glyph: ":",
    name: "pit",
    tone: "water",
    capabilities: [Status.Bottomless],
  };

  canActorEnter(actor: GameActor): boolean {
    return actor.hasCapability(Status.Flying);
  }
}

/** Lava that is too deep to wade. */
export class LavaPit extends Pit {
  static override readonly nature: Nature = {
    ...Pit.nature,
    kind: "lava",
    glyph: "L",
    name: "lava",
    tone: "heat",
    isMass: true,
    verb: "burns",
    capabilities: [Status.Bottomless, Status.Molten],
  };
}
