import type { Nature } from "../../content/kind";
import { Enemy } from "./enemy";

export class HammerBro extends Enemy {
  static readonly nature: Nature = {
    kind: "hammer-bro",
    glyph: "H",
    name: "Hammer Bro",
    tone: "enemy",
    verb: "hammers",
  };
}
