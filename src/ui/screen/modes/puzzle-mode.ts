import type { Size } from "../../../engine/geometry";
import { whyRefused } from "../../wording/choices/refusals";
import { NO_WIN_LEFT } from "../../wording/lessons";
import type { Scene } from "../scene";
import { commandButton, enterButton, HOME } from "./buttons";
import type { Mode, NextMode } from "./mode";
import { PlayMode, type Pointer } from "./play-mode";
import { promptsOf } from "./prompts";

/** The solver searches this many states at a time, few enough that a key hardly has to wait. */
const STATES_AT_A_TIME = 2;

/** Waits for the turn's choice, and meanwhile works out whether a win is left. */
export class PuzzleMode extends PlayMode {
  override get hasBackgroundWork(): boolean {
    return super.hasBackgroundWork || this.context.winWatch.isWinLeft === undefined;
  }

  override doBackgroundWork(): NextMode {
    const { winWatch } = this.context;
    if (winWatch.isWinLeft !== undefined) return super.doBackgroundWork();
    winWatch.think(STATES_AT_A_TIME);
    return this;
  }

  override scene(): Scene {
    const scene = super.scene();
    if (!this.isStuck) return scene;
    const { context } = this;
    const notice = [...(scene.notice ?? []), `${NO_WIN_LEFT} ${promptsOf(context).stuck}`];
    if (!context.controls || this.preview) return { ...scene, notice };
    // A finger has no Enter key, so it needs a button.
    const footer = [enterButton("try again"), commandButton(context.keymap, "z"), HOME];
    return { ...scene, notice, footer };
  }

  override confirms(key: string): boolean {
    return key === "enter";
  }

  override press(pressed: string, window: Size): NextMode {
    const { context } = this;
    if (pressed !== "enter" || !this.isStuck || this.preview) return super.press(pressed, window);
    return context.idleMode(
      whyRefused(context.game, () => context.game.undo(Infinity)),
      Infinity,
    );
  }

  protected override pointingAt(pointer: Pointer): Mode {
    return new PuzzleMode(this.context, this.notice, this.fadeUntilTurn, pointer);
  }

  private get isStuck(): boolean {
    const { game, winWatch: watch } = this.context;
    return watch.isWinLeft === false && game.stepsPlayed > 0;
  }
}
