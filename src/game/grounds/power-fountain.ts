import type { Nature } from "../content/kind";
import { Fountain } from "./fountain";

export class PowerFountain extends Fountain {
  static readonly nature: Nature = {
    kind: "power-fountain",
    glyph: "A",
    name: "power fountain",
    tone: "magic",
  };
  protected readonly spring = "power";
}
