import type { Nature } from "../../content/kind";
import { Lurker } from "./lurker";

export class MontyMole extends Lurker {
  static readonly nature: Nature = {
    kind: "monty-mole",
    glyph: "n",
    name: "Monty Mole",
    tone: "enemy",
    verb: "tosses",
  };
}
