import { Ground } from "../../engine/ground";
import type { Nature } from "../content/kind";
import type { Kingdom } from "../kingdom";
import { Status } from "../status";

export class Dirt extends Ground<Kingdom> {
  static readonly nature: Nature = {
    kind: "dirt",
    glyph: ".",
    name: "dirt",
    tone: "earth",
    isPlain: true,
    capabilities: [Status.Fertile],
  };

  canActorEnter(): boolean {
    return true;
  }
}
