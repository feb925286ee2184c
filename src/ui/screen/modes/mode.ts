import type { Point, Size } from "../../../engine/geometry";
import type { Edit } from "../keys/key-decoder";
import type { MenuScene, Scene } from "../scene";

export const QUIT = Symbol("quit");
export type NextMode = Mode | typeof QUIT;

/** One state of the screen. It says what to show, and which mode an input leads to. */
export interface Mode {
  scene(): Scene | MenuScene;
  press(key: string, window: Size): NextMode;
  /**
   * Whether a key answers a question in this mode. Such a key counts only when it is freshly
   * pressed, and holding it does nothing in the mode that follows.
   */
  confirms?(key: string): boolean;
  /** Whether this mode tells Shift with an arrow from a plain arrow. */
  readonly distinguishesShift?: boolean;
  /** Whether every key is this mode's, even one that opens a page elsewhere. */
  readonly takesEveryKey?: boolean;
  /** Only a mode that scrolls gets the turns of the mouse wheel, as keys. */
  readonly scrolls?: boolean;
  /** Only a mode in which text is typed takes a paste, Delete or Ctrl-U. */
  edit?(edit: Edit): void;
  click?(tile: Point): NextMode;
  /** The pointer has moved to a tile, or off the map if the tile is undefined. */
  hover?(tile: Point | undefined): NextMode;
  /** A finger has touched a tile once. Without this, that counts as a `hover`. */
  touch?(tile: Point): NextMode;
  /** The pointer has moved onto the button that presses these keys. */
  hoverButton?(presses: readonly string[]): NextMode;
  /** A mode that moves on by itself has its `tick` called after this many milliseconds. */
  readonly delay?: number | undefined;
  tick?(): NextMode;
  /**
   * While this is true and nothing else is due, `doBackgroundWork` is called over and over. A key
   * may have to wait for one call, so each should take about a millisecond.
   */
  readonly hasBackgroundWork?: boolean;
  doBackgroundWork?(): NextMode;
}
