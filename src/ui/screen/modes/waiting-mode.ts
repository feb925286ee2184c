import type { Task } from "../../../support/task";
import { progressText } from "../../wording/puzzles";
import { NoteCover } from "../layout/note-cover";
import type { MenuScene } from "../scene";
import { BACK } from "./game-context";
import { QUIT, type Mode, type NextMode } from "./mode";

/** The generator tries this many states between two looks at the keys. */
const STATES_AT_A_TIME = 200;

/** Shows the progress of a puzzle that is being made, until it is ready or the player goes back. */
export class WaitingMode implements Mode {
  readonly delay = 0;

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

  tick(): NextMode {
    return this.task.advance(STATES_AT_A_TIME) ? this.proceed() : this;
  }
}
