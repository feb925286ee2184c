import type { Point, Size } from "../../../engine/geometry";
import type { BareScene, Scene } from "../scene";

export const QUIT = Symbol("quit");
export type Next = Mode | typeof QUIT;

/** One state of the screen. It says what to show, and which mode an input leads to. */
export interface Mode {
  scene(): Scene | BareScene;
  press(key: string, window: Size): Next;
  /**
   * Whether a key answers a question here. Such a key is never taken from the keyboard's repeats,
   * and its own repeats do nothing in the mode that follows.
   */
  confirms?(key: string): boolean;
  /** Whether Shift with an arrow is a key of its own here. */
  readonly heedsShift?: boolean;
  click?(tile: Point): Next;
  /** Without a tile, the pointer has left the map. */
  hover?(tile: Point | undefined): Next;
  /** The pointer has come onto a button with these presses. */
  hoverButton?(presses: readonly string[]): Next;
  /** For a mode that moves on by itself after so many milliseconds. */
  readonly delay?: number | undefined;
  tick?(): Next;
  /** For a mode with slow work, which it does a little at a time while nothing else is due. */
  readonly isPondering?: boolean;
  ponder?(): void;
}
