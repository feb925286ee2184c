import type { Nature } from "../../content/kind";
import { Status } from "../../status";
import { Enemy } from "./enemy";

export class Thwomp extends Enemy {
  static readonly nature: Nature = {
    kind: "thwomp",
    glyph: "T",
    name: "Thwomp",
    tone: "enemy",
    verb: "crushes",
    capabilities: [Status.Armoured, Status.MayRemain],
  };
}
