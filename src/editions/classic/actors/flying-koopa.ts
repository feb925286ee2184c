import { defineKind } from "../../../game/content/kind";
import { Status } from "../../../game/status";
import { wandererBehaviors } from "./enemy";
import { Koopa } from "./koopa";

/** A Koopa that high ground lets in, because its kind has the capability Flying. */
class FlyingKoopa extends Koopa {}

export const flyingKoopa = defineKind(FlyingKoopa, {
  id: "flying-koopa",
  glyph: "F",
  name: "Flying Koopa",
  tone: "enemy",
  verb: "punches",
  lines: ["Walls are for walkers.", "Your cap looks tiny from here.", "Coming in to land!"],
  capabilities: [Status.Flying],
  numbers: { hp: 150, damage: 30, hitChance: 0.5, reach: 1 },
  about: "flies over walls and trees",
  configure: (_, rules) => ({ behaviors: wandererBehaviors(rules) }),
});
