import { wouldMarkAssisted, type Aid } from "../../../playthrough/scores/points";
import { Task } from "../../../support/task";
import { hintInSteps } from "../../wording/choices/hints";
import { aidQuestion, STILL_UNASSISTED, undoneText } from "../../wording/choices/assistance";
import { whyRefused } from "../../wording/choices/refusals";
import type { Scene } from "../scene";
import { BACK, enterButton } from "./buttons";
import type { Mode, NextMode } from "./mode";
import type { GameContext } from "./game-context";
import { promptsOf } from "./prompts";
import { think } from "./thinking-mode";

const GIVE: Readonly<Record<Aid, (context: GameContext) => NextMode>> = {
  hint(context) {
    return think(context, {
      key: "o",
      task: new Task(hintInSteps(context.game, promptsOf(context).hintKey)),
      // A hint that was called off has told nothing, so it does not count.
      answer({ text }) {
        context.game.countHint();
        return context.idleMode(text);
      },
    });
  },
  undo(context) {
    const refusal = whyRefused(context.game, () => context.game.undo());
    const undone = `${undoneText(context.game.view())} ${promptsOf(context).redo}`.trimEnd();
    return context.idleMode(refusal ?? undone, Infinity);
  },
};

/** Gives an undo or a hint, and asks first if that would mark a run as assisted. */
export const giveAid = (context: GameContext, aid: Aid): NextMode =>
  wouldMarkAssisted(aid, context.game) ? new ConfirmAidMode(context, aid) : GIVE[aid](context);

/** A redo needs no question: the undo before it has marked the run, and the player knows its harm. */
export const redo = (context: GameContext): Mode =>
  context.idleMode(whyRefused(context.game, () => context.game.redo()));

/**
 * Asks before a run's first undo or hint. Only Enter agrees, because players often press undo twice
 * out of habit.
 */
class ConfirmAidMode implements Mode {
  constructor(
    private readonly context: GameContext,
    private readonly aid: Aid,
  ) {}

  scene(): Scene {
    const { game } = this.context;
    return {
      game,
      log: game.log,
      hidesMessages: true,
      notice: [aidQuestion(this.aid)],
      footer: [enterButton(this.aid === "undo" ? "undo" : "show the hint"), BACK],
    };
  }

  confirms(): boolean {
    return true;
  }

  press(key: string): NextMode {
    const { context, aid } = this;
    if (key === "tab") return context.home(context.idleMode());
    return key === "enter" ? GIVE[aid](context) : context.idleMode(STILL_UNASSISTED);
  }
}
