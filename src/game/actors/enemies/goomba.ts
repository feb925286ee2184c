import type { Nature } from "../../content/kind";
import { Family } from "../../status";
import { Enemy } from "./enemy";

export class Goomba extends Enemy {
  static readonly nature: Nature = {
    kind: "goomba",
    glyph: "g",
    name: "Goomba",
    tone: "enemy",
    verb: "kicks",
    lines: ["No arms, no worries.", "Mind where you put those boots!", "I only sprouted today."],
  };
  override readonly family = Family.Goombas;
}
