import { Ground } from "../../engine/ground";
import type { Nature } from "../content/kind";
import type { GameActor, Kingdom } from "../kingdom";
import { Status } from "../status";

export class Floor extends Ground<Kingdom> {
  static readonly nature: Nature = {
    kind: "floor",
    glyph: "_",
    name: "floor",
    tone: "wood",
    isPlain: true,
    capabilities: [Status.Home],
  };

  canActorEnter(actor: GameActor): boolean {
    return !actor.hasCapability(Status.Hostile);
  }
}
