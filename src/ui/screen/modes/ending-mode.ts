import type { Size } from "../../../engine/geometry";
import { ACTION_KEYS } from "../../../playthrough/keys";
import { summaryText } from "../../wording/summary";
import type { Button, Scene } from "../scene";
import type { Next } from "./mode";
import { FOOTER, PlayMode } from "./play-mode";
import { enter } from "./stage";

/** The summary. The commands still work, so that one can look at what went wrong. */
export class EndingMode extends PlayMode {
  override scene(): Scene {
    const { game, keymap } = this.stage;
    const again = game.plan.par === undefined ? "play again" : "try again";
    const offers: Button[] = this.offersNext
      ? [enter("next puzzle"), { key: keymap.show(ACTION_KEYS.reset), label: again }]
      : [enter(again)];
    const commands = (["z", "m", "q"] as const).map((key) => ({
      key: keymap.show(key),
      label: FOOTER[key],
    }));
    return {
      game,
      log: game.log,
      notice: [...summaryText(game.view(), game), ...this.notice],
      footer: [...offers, ...commands],
    };
  }

  confirms(key: string): boolean {
    return key === "enter" || this.isRetry(key);
  }

  override press(pressed: string, window: Size): Next {
    const { stage } = this;
    if (pressed === "enter") return this.offersNext ? stage.playNext() : stage.playAgain();
    return this.isRetry(pressed) ? stage.playAgain() : super.press(pressed, window);
  }

  override hover(): Next {
    return this;
  }

  private get offersNext(): boolean {
    return this.stage.hasNext && this.stage.game.view().outcome === "won";
  }

  private isRetry(key: string): boolean {
    const { game, keymap } = this.stage;
    return game.plan.par !== undefined && keymap.meaning(key) === ACTION_KEYS.reset;
  }
}
