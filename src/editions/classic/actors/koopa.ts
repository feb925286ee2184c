import { defineKind } from "../../../game/content/kind";
import { Family } from "../../../game/status";
import type { GameAction } from "../../../game/types";
import { DormantAction } from "../actions/dormant-action";
import { Enemy, wandererBehaviors } from "./enemy";

/** An enemy that hides in its shell when it is defeated. */
export class Koopa extends Enemy {
  override readonly family = Family.Koopas;

  override defeatedAction(cause: string): GameAction {
    return new DormantAction(this, cause);
  }
}

export const koopa = defineKind(Koopa, {
  id: "koopa",
  glyph: "K",
  name: "Koopa",
  tone: "enemy",
  verb: "punches",
  lines: ["This shell is paid for.", "Knock all you like.", "Is that a wrench? Just asking."],
  numbers: { hp: 100, damage: 30, hitChance: 0.5, reach: 1 },
  about: "tough; leaves a shell",
  configure: (_, rules) => ({ behaviors: wandererBehaviors(rules) }),
});
