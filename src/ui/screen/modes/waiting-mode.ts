import type { Task } from "../../../support/task";
import { progressText } from "../../wording/puzzles";
import { NoteCover } from "../layout/note-cover";
import type { MenuScene } from "../scene";
import { BACK } from "./buttons";
import { QUIT, type Mode, type NextMode } from "./mode";

/** Shows the progress of a puzzle that is being made, until it is ready or the player goes back. */
export class WaitingMode implements Mode {
  readonly hasBackgroundWork = true;

  constructor(
    private readonly task: Task<unknown>,
    private readonly proceed: () => NextMode,
    private readonly cancel: () => NextMode,
  ) {}

  scene(): MenuScene {
    const cover = new NoteCover(progressText(this.task.steps));
    return { cover, footer: [BACK, { key: "q", label: "quit" }] };
  }

  /** A key that is still held when the puzzle appears must not play in it. */
  confirms(): boolean {
    return true;
  }

  press(key: string): NextMode {
    if (key.toLowerCase() === "q") return QUIT;
    return key === "escape" || key === "tab" ? this.cancel() : this;
  }

  doBackgroundWork(): NextMode {
    return this.task.advance(1) ? this.proceed() : this;
  }
}
