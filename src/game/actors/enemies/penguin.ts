import type { Nature } from "../../content/kind";
import { Enemy } from "./enemy";

export class Penguin extends Enemy {
  static readonly nature: Nature = {
    kind: "penguin",
    glyph: "p",
    name: "penguin",
    tone: "enemy",
    verb: "rams",
  };
}
