import type { Nature } from "../content/kind";
import { Fountain } from "./fountain";

export class HealthFountain extends Fountain {
  static readonly nature: Nature = {
    kind: "health-fountain",
    glyph: "H",
    name: "health fountain",
    tone: "water",
  };
  protected readonly spring = "health";
}
