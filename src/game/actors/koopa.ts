import { DormantAction } from "../actions/fighting/dormant-action";
import type { Nature } from "../content/kind";
import type { GameAction } from "../kingdom";
import { Family } from "../status";
import { Enemy } from "./enemy";

/** Leaves a shell when it falls. */
export class Koopa extends Enemy {
  static readonly nature: Nature = {
    kind: "koopa",
    glyph: "K",
    name: "Koopa",
    tone: "enemy",
    verb: "punches",
    lines: ["This shell is paid for.", "Knock all you like.", "Is that a wrench? Just asking."],
  };
  override readonly family = Family.Koopas;

  override defeatedAction(cause: string): GameAction {
    return new DormantAction(this, cause);
  }
}
