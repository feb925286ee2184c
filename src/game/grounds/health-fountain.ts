import type { Appearance } from "../appearance";
import { Fountain } from "./fountain";

export class HealthFountain extends Fountain {
  readonly kind = "health-fountain";
  protected readonly spring = "health";
  readonly appearance: Appearance = {
    glyph: "H",
    name: "health fountain",
    tone: "water",
    about: "its water heals",
  };
}
