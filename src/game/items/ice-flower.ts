import type { Nature } from "../content/kind";
import { PowerUp } from "./power-up";

export class IceFlower extends PowerUp {
  static readonly nature: Nature = {
    kind: "ice-flower",
    glyph: "i",
    letter: "i",
    name: "Ice Flower",
    tone: "water",
    shortName: "ice",
  };
}
