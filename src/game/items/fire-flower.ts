import type { Nature } from "../content/kind";
import { PowerUp } from "./power-up";

/** Wilts on the ground and keeps when carried. */
export class FireFlower extends PowerUp {
  static readonly nature: Nature = {
    kind: "fire-flower",
    glyph: "f",
    letter: "f",
    name: "Fire Flower",
    tone: "magic",
  };
}
