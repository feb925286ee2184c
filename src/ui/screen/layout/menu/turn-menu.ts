import type { MenuEntry } from "../../../../playthrough/playthrough";
import { isDangerous } from "../../../wording/choices/labels";
import type { Keymap } from "../../keys/keymap";
import type { Button } from "../../scene";
import type { Canvas } from "../canvas";
import type { Span } from "../panel-lines";

/** The digits, row by row, as they lie on a number pad. */
export const PAD = ["789", "456", "123"];

export function buttonFor(entry: MenuEntry, keymap: Keymap, label: string): Button {
  const [first = "", ...letter] = entry.key;
  return {
    key: keymap.show(entry.key),
    label,
    presses: [keymap.show(first), ...letter],
    isRisky: isDangerous(entry.forecast),
    corners: entry.corners,
  };
}

/** The menu of a turn's choices, under the map. Each edition has its own. */
export interface TurnMenu {
  readonly height: number;
  draw(canvas: Canvas, top: number): void;
}

/** A menu of choices, whose parts a front end without a grid can lay out by itself. */
export interface ChoiceMenu extends TurnMenu {
  /** Gives a digit's button on the pad, if it has a choice. */
  faceOf(digit: string, hasPictures: boolean): Omit<Button, "key"> | undefined;
  /** The buttons that are not on the pad. */
  readonly buttons: readonly Button[];
  readonly warnings: readonly Span[];
}

export const NO_MENU: TurnMenu = { height: 0, draw: () => undefined };

export function drawPad(
  canvas: Canvas,
  top: number,
  cellWidth: number,
  faceOf: (digit: string) => Omit<Button, "key"> | undefined,
): void {
  PAD.forEach((keys, row) => {
    Array.from(keys).forEach((key, column) => {
      const [x, y] = [column * cellWidth, top + row];
      const face = faceOf(key);
      if (face) canvas.button(x, y, { key, ...face });
      else canvas.text(x, y, `${key} -`, "faint");
    });
  });
}
