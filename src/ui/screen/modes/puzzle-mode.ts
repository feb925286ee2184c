import type { Size } from "../../../engine/geometry";
import { whyRefused } from "../../wording/choices/refusals";
import { NO_WIN_LEFT } from "../../wording/lessons";
import type { Scene } from "../scene";
import type { Mode, NextMode } from "./mode";
import { PlayMode, type Pointer } from "./play-mode";

/** The solver searches this many states at a time, few enough that a key hardly has to wait. */
const STATES_AT_A_TIME = 8;
/** The generator's rooms are small, so it tries more states in the same time. */
export const GENERATED_AT_A_TIME = 40;

/** Waits for the turn's choice, and meanwhile works out whether a win is left, and makes the next puzzle. */
export class PuzzleMode extends PlayMode {
  get hasBackgroundWork(): boolean {
    const { winWatch, nextTask } = this.context;
    return winWatch.isWinLeft === undefined || nextTask?.isDone === false;
  }

  doBackgroundWork(): void {
    const { winWatch, nextTask } = this.context;
    if (winWatch.isWinLeft === undefined) winWatch.think(STATES_AT_A_TIME);
    else nextTask?.advance(GENERATED_AT_A_TIME);
  }

  override scene(): Scene {
    const scene = super.scene();
    if (!this.isStuck) return scene;
    const undo = this.context.keymap.show("z");
    const notice = [
      ...(scene.notice ?? []),
      `${NO_WIN_LEFT} Enter tries again, and ${undo} undoes a turn.`,
    ];
    return { ...scene, notice };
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
    return watch.isWinLeft === false && game.turnsPlayed > 0;
  }
}
