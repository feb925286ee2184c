import type { Nature } from "../content/kind";
import { Status } from "../status";
import { Dirt } from "./dirt";

export class Flag extends Dirt {
  static override readonly nature: Nature = {
    kind: "flag",
    glyph: ">",
    name: "flag",
    tone: "friend",
    capabilities: [Status.Finish],
  };
}
