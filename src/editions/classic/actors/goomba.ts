import { defineKind } from "../../../game/content/kind";
import { Family } from "../../../game/status";
import { SuicideBehavior } from "../behaviors/suicide-behavior";
import { Enemy, wandererBehaviors } from "./enemy";

export class Goomba extends Enemy {
  override readonly family = Family.Goombas;
}

export const goomba = defineKind(Goomba, {
  id: "goomba",
  glyph: "g",
  name: "Goomba",
  tone: "enemy",
  verb: "kicks",
  lines: ["No arms, no worries.", "Mind where you put those boots!", "I only sprouted today."],
  numbers: { hp: 20, damage: 10, hitChance: 0.5, reach: 1, leaveChance: 0.1 },
  about({ hp, damage, leaveChance }) {
    if (leaveChance === 0) return "wanders about";
    return hp <= 20 && damage <= 10 ? "weak, and soon wanders off" : "soon wanders off";
  },
  configure: ({ leaveChance }, rules) => ({
    behaviors: [new SuicideBehavior(leaveChance), ...wandererBehaviors(rules)],
  }),
});
