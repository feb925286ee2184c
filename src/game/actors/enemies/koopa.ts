import { DormantAction } from "../../actions/fighting/dormant-action";
import type { Nature } from "../../content/kind";
import type { GameAction } from "../../kingdom";
import { Family } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { DormantKoopa, hideIn } from "./dormant-koopa";
import { Enemy, type EnemyTraits } from "./enemy";

export interface KoopaTraits extends EnemyTraits {
  /** Whether every defeat leaves a shell, and not a stomp alone. */
  readonly leavesShell?: boolean;
}

/** Hides in a shell. */
export class Koopa extends Enemy<KoopaTraits> {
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
    return this.traits.leavesShell ? new DormantAction(this, cause) : super.defeatedAction(cause);
  }

  override stomped(world: MarioWorld): void {
    hideIn(DormantKoopa.nature.kind, this, world);
  }
}
