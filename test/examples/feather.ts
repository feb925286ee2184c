import { defineKind } from "../../src/game/content/kind";
import type { Effect } from "../../src/game/effects";
import { PowerUp } from "../../src/game/items/power-up";
import { Status } from "../../src/game/status";

const WINGED: Effect = { name: "winged", grants: [Status.Flying], about: "he flies over walls" };

export const feather = defineKind(PowerUp, {
  id: "feather",
  glyph: "~",
  letter: "e",
  name: "feather",
  tone: "magic",
  numbers: { turns: 8, heal: 0 },
  about: ({ turns }) => `flight for ${turns} turns`,
  configure: () => ({ effect: WINGED }),
});
