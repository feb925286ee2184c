import { defineKind } from "../../../game/content/kind";
import { RUBBLE } from "../tables";
import { HighGround } from "./high-ground";

class Wall extends HighGround {}

export const wall = defineKind(Wall, {
  id: "wall",
  glyph: "#",
  name: "wall",
  tone: "stone",
  numbers: { jumpChance: 0.8, fallDamage: 20 },
  about: "high ground",
  configure: (_, rules) => ({ rubble: rules.of(RUBBLE).coin }),
});
