import type { Nature } from "../content/kind";
import { PowerUp } from "./power-up";

export class Feather extends PowerUp {
  static readonly nature: Nature = {
    kind: "feather",
    glyph: "e",
    letter: "e",
    name: "Feather",
    tone: "magic",
    usage: "wear",
  };
}
