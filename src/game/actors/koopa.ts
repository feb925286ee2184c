import { DormantAction } from "../actions/dormant-action";
import type { Appearance } from "../appearance";
import type { Rules } from "../rules";
import { Family } from "../status";
import { Enemy, type EnemyTraits } from "./enemy";

/** Leaves a shell when it falls. */
export class Koopa extends Enemy {
  readonly kind: string = "koopa";
  override readonly family = Family.Koopas;
  readonly appearance: Appearance = {
    glyph: "K",
    name: "Koopa",
    tone: "enemy",
    about: "tough; leaves a shell",
  };

  constructor({ koopa }: Rules, differences: Partial<EnemyTraits> = {}) {
    super({ ...koopa, verb: "punches", doesWander: true, ...differences });
  }

  override defeatedAction(cause: string): DormantAction {
    return new DormantAction(this, cause);
  }

  lines(): readonly string[] {
    return ["This shell is paid for.", "Knock all you like.", "Is that a wrench? Just asking."];
  }
}
