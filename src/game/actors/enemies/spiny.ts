import type { Nature } from "../../content/kind";
import { Status } from "../../status";
import { Enemy } from "./enemy";

export class Spiny extends Enemy {
  static readonly nature: Nature = {
    kind: "spiny",
    glyph: "S",
    name: "Spiny",
    tone: "enemy",
    verb: "pricks",
    capabilities: [Status.Spiked],
  };
}
