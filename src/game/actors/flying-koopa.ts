import type { Appearance } from "../appearance";
import type { Rules } from "../rules";
import { Status } from "../status";
import { Koopa } from "./koopa";

export class FlyingKoopa extends Koopa {
  override readonly kind = "flying-koopa";
  override readonly appearance: Appearance = {
    glyph: "F",
    name: "Flying Koopa",
    tone: "enemy",
    about: "flies over walls and trees",
  };

  constructor(rules: Rules) {
    super(rules, { ...rules.flyingKoopa, capabilities: [Status.Flying] });
  }

  override lines(): readonly string[] {
    return ["Walls are for walkers.", "Your cap looks tiny from here.", "Coming in to land!"];
  }
}
