import { wouldMarkAssisted, type Aid } from "../../../playthrough/scores/points";
import { hintFor } from "../../wording/choices/advice";
import { aidQuestion, STILL_UNASSISTED, undoneText } from "../../wording/choices/assistance";
import { whyRefused } from "../../wording/choices/refusals";
import type { Scene } from "../scene";
import type { Mode, Next } from "./mode";
import { BACK, enter, type Stage } from "./stage";

const GIVE: Readonly<Record<Aid, (stage: Stage) => Mode>> = {
  hint(stage) {
    stage.game.countHint();
    return stage.atRest(hintFor(stage.game, stage.keymap.show).text);
  },
  undo(stage) {
    const refusal = whyRefused(stage.game, () => stage.game.undo());
    return stage.atRest(refusal ?? undoneText(stage.game.view()), Infinity);
  },
};

/** Gives an undo or a hint, and asks first if it would be a run's first. */
export const giveAid = (stage: Stage, aid: Aid): Mode =>
  wouldMarkAssisted(aid, stage.game) ? new AidMode(stage, aid) : GIVE[aid](stage);

/** Only Enter agrees, since an undo is often pressed twice out of habit. */
class AidMode implements Mode {
  constructor(
    private readonly stage: Stage,
    private readonly aid: Aid,
  ) {}

  scene(): Scene {
    const { game } = this.stage;
    return {
      game,
      log: game.log,
      hidesMessages: true,
      notice: [aidQuestion(this.aid)],
      footer: [enter(this.aid === "undo" ? "undo" : "show the hint"), BACK],
    };
  }

  confirms(): boolean {
    return true;
  }

  press(key: string): Next {
    const { stage, aid } = this;
    if (key.startsWith("wheel")) return this;
    if (key === "tab") return stage.home(stage.atRest());
    return key === "enter" ? GIVE[aid](stage) : stage.atRest(STILL_UNASSISTED);
  }
}
