import { Enemy } from "../../src/editions/classic/actors/enemy";
import { AttackBehavior } from "../../src/editions/classic/behaviors/attack-behavior";
import { defineKind } from "../../src/game/content/kind";

class Lakitu extends Enemy {}

export const lakitu = defineKind(Lakitu, {
  id: "lakitu",
  glyph: "l",
  name: "Lakitu",
  tone: "enemy",
  verb: "pelts",
  numbers: { hp: 40, damage: 25, hitChance: 0.6, reach: 4 },
  about: "throws from afar",
  configure: () => ({ behaviors: [new AttackBehavior()] }),
});
