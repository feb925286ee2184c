import { Enemy } from "../../src/game/actors/enemies/enemy";
import { AttackBehavior } from "../../src/game/behaviors/classic/attack-behavior";
import { kind, type Nature } from "../../src/game/content/kind";

class Lakitu extends Enemy {
  static readonly nature: Nature = {
    kind: "lakitu",
    glyph: "l",
    name: "Lakitu",
    tone: "enemy",
    verb: "pelts",
  };
}

export const lakitu = kind(Lakitu, {
  numbers: { hp: 40, damage: 25, hitChance: 0.6, reach: 4 },
  fit: () => ({ about: "throws from afar", behaviors: [new AttackBehavior()] }),
});
