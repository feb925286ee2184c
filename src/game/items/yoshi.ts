import type { Nature } from "../content/kind";
import { PowerUp } from "./power-up";

export class Yoshi extends PowerUp {
  static readonly nature: Nature = {
    kind: "yoshi",
    glyph: "y",
    letter: "y",
    name: "Yoshi Egg",
    tone: "foliage",
    shortName: "yoshi",
    usage: "crack",
  };
}
