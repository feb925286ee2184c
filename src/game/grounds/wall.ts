import type { Appearance } from "../appearance";
import type { Rules } from "../rules";
import { HighGround } from "./high-ground";

export class Wall extends HighGround {
  readonly kind = "wall";
  readonly appearance: Appearance = {
    glyph: "#",
    name: "wall",
    tone: "stone",
    about: "high ground",
  };

  constructor({ wall }: Rules) {
    super(wall);
  }
}
