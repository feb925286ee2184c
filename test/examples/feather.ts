import { kind, type Nature } from "../../src/game/content/kind";
import type { Effect } from "../../src/game/effects";
import { PowerUp } from "../../src/game/items/power-up";
import { Status } from "../../src/game/status";

const WINGED: Effect = { name: "winged", grants: [Status.Flying], about: "he flies over walls" };

class Feather extends PowerUp {
  static readonly nature: Nature = {
    kind: "feather",
    glyph: "~",
    letter: "e",
    name: "feather",
    tone: "magic",
  };
}

export const feather = kind(Feather, {
  numbers: { turns: 8, heal: 0 },
  fit: ({ turns }) => ({ about: `flight for ${turns} turns`, effect: WINGED }),
});
