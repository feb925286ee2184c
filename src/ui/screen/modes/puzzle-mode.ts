import type { Point, Size } from "../../../engine/geometry";
import { whyRefused } from "../../wording/choices/refusals";
import { NO_WIN_LEFT } from "../../wording/lessons";
import type { Scene } from "../scene";
import type { Mode, Next } from "./mode";
import { PlayMode } from "./play-mode";

/** Few enough that a key which comes meanwhile hardly waits. */
const STATES_AT_A_TIME = 8;

/** Waits for the turn's choice, and meanwhile works out whether a win is left. */
export class PuzzleMode extends PlayMode {
  get isPondering(): boolean {
    return this.stage.watch.isWinLeft === undefined;
  }

  ponder(): void {
    this.stage.watch.think(STATES_AT_A_TIME);
  }

  override scene(): Scene {
    const scene = super.scene();
    if (!this.isStuck) return scene;
    const undo = this.stage.keymap.show("z");
    const notice = [
      ...(scene.notice ?? []),
      `${NO_WIN_LEFT} Enter tries again, and ${undo} undoes a turn.`,
    ];
    return { ...scene, notice };
  }

  override confirms(key: string): boolean {
    return key === "enter";
  }

  override press(pressed: string, window: Size): Next {
    const { stage } = this;
    if (pressed !== "enter" || !this.isStuck) return super.press(pressed, window);
    return stage.atRest(
      whyRefused(stage.game, () => stage.game.undo(Infinity)),
      Infinity,
    );
  }

  protected override pointingAt(tile: Point | undefined): Mode {
    return new PuzzleMode(this.stage, this.notice, this.newsAfter, tile);
  }

  private get isStuck(): boolean {
    const { game, watch } = this.stage;
    return watch.isWinLeft === false && game.turnsPlayed > 0;
  }
}
