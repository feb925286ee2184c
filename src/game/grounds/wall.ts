import type { Nature } from "../content/kind";
import { HighGround } from "./high-ground";

export class Wall extends HighGround {
  static readonly nature: Nature = { kind: "wall", glyph: "#", name: "wall", tone: "stone" };
}
