import type { Nature } from "../../content/kind";
import { Status } from "../../status";
import { Enemy } from "./enemy";

export class BillBlaster extends Enemy {
  static readonly nature: Nature = {
    kind: "bill-blaster",
    glyph: "I",
    name: "Bill Blaster",
    tone: "enemy",
    verb: "shoots",
    capabilities: [Status.Armoured, Status.MayRemain],
  };
}
