import type { Appearance } from "../appearance";
import { SuicideBehavior } from "../behaviors/suicide-behavior";
import type { Rules } from "../rules";
import { Family } from "../status";
import { Enemy } from "./enemy";

/** Weak and short-lived: it may leave the map on any turn, which keeps the meadow clear. */
export class Goomba extends Enemy {
  readonly kind = "goomba";
  override readonly family = Family.Goombas;
  readonly appearance: Appearance = {
    glyph: "g",
    name: "Goomba",
    tone: "enemy",
    about: "weak, and soon wanders off",
  };

  constructor({ goomba }: Rules) {
    super({ ...goomba, verb: "kicks", doesWander: true });
    this.prefer(new SuicideBehavior(this, goomba.leaveChance));
  }

  lines(): readonly string[] {
    return ["No arms, no worries.", "Mind where you put those boots!", "I only sprouted today."];
  }
}
