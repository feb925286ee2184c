import type { Point, Size } from "../../../engine/geometry";
import { widthOf } from "../../../support/cells";
import type { CellStyle, Palette } from "../../colour/palette";
import type { Role } from "../../colour/themes";
import { Grid, type Box } from "../paint/grid";
import type { Button } from "../scene";
import { SIGNS } from "./map/signs";
import { lengthOf, type Line, type Span } from "./panel-lines";
import type { PictureStyle } from "./pictures/picture-size";

export interface Hotspot extends Point {
  readonly width: number;
  readonly presses: readonly string[];
}

const GAP = 2;

/** Draws text on a grid in the theme's colours, and remembers which cells can be clicked. */
export class Canvas {
  readonly grid: Grid;
  readonly hotspots: Hotspot[] = [];

  constructor(
    size: Size,
    readonly palette: Palette,
    /** This is given if the screen shows pictures. */
    readonly pictures?: PictureStyle,
  ) {
    this.grid = new Grid(size, palette.code({ role: "text" }));
  }

  text(x: number, y: number, text: string, role: Role = "text"): number {
    return this.grid.write(x, y, text, this.palette.code({ role }));
  }

  line(x: number, y: number, line: Line): void {
    line.reduce((left, [text, role]) => this.text(left, y, text, role), x);
  }

  /** Clears a box's first row, and centres a line in it. */
  banner({ x, y, width }: Box, line: Line): void {
    this.text(x, y, " ".repeat(width));
    this.line(x + Math.floor((width - lengthOf(line)) / 2), y, line);
  }

  glyph(x: number, y: number, glyph: string, look: CellStyle): void {
    this.grid.set(x, y, glyph, this.palette.code(look));
  }

  /** Draws a button. A dangerous one has a sign after its key, so that colour is not the only warning. */
  button(x: number, y: number, { key, label, presses = [key], isRisky, corners }: Button): number {
    const [sign, role]: Span = isRisky
      ? [SIGNS.hurt, "danger"]
      : corners
        ? [SIGNS.corners, "treasure"]
        : [" ", "text"];
    const afterKey = this.text(x, y, key, "key");
    const end = this.text(afterKey, y, sign + label, role);
    this.hotspots.push({ x, y, width: end - x, presses });
    return end;
  }

  buttons(x: number, y: number, rows: readonly (readonly Button[])[]): void {
    rows.forEach((row, offset) => {
      row.reduce((left, button) => this.button(left, y + offset, button) + GAP, x);
    });
  }
}

/** Wraps buttons into rows of a width, as words are wrapped into lines. */
export function wrapButtons(buttons: readonly Button[], width: number): Button[][] {
  const rows: Button[][] = [];
  let used = Infinity;
  for (const button of buttons) {
    const needed = widthOf(button.key) + 1 + widthOf(button.label);
    if (used + needed > width) {
      rows.push([]);
      used = 0;
    }
    rows.at(-1)?.push(button);
    used += needed + GAP;
  }
  return rows;
}
