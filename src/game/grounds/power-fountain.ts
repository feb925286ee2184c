import type { Appearance } from "../appearance";
import { Fountain } from "./fountain";

export class PowerFountain extends Fountain {
  readonly kind = "power-fountain";
  protected readonly spring = "power";
  readonly appearance: Appearance = {
    glyph: "A",
    name: "power fountain",
    tone: "magic",
    about: "its water adds damage for good",
  };
}
