import type { Point, Size } from "../../../engine/geometry";
import { cutAt, isAscii, toCells } from "../../../support/cells";
import { isPicture } from "../art/pictures";

export interface Box extends Point, Size {}

/** One whole screen: each cell's text, and the SGR parameters of its style. */
export class Grid implements Size {
  readonly width: number;
  readonly height: number;
  readonly texts: string[];
  readonly styles: string[];
  /** Those with a character on whose width terminals may disagree. */
  readonly unsureRows = new Set<number>();

  constructor({ width, height }: Size, style = "") {
    this.width = width;
    this.height = height;
    this.texts = new Array<string>(width * height).fill(" ");
    this.styles = new Array<string>(width * height).fill(style);
  }

  set(x: number, y: number, text: string, style: string): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    this.texts[y * this.width + x] = text;
    this.styles[y * this.width + x] = style;
  }

  /** Takes the cells of a box from the same place in another grid. */
  paste(other: Grid, box: Box): void {
    const { texts, styles, width } = this;
    for (let y = box.y; y < box.y + box.height; y++) {
      for (let x = box.x; x < box.x + box.width; x++) {
        texts[y * width + x] = other.texts[y * other.width + x] ?? " ";
        styles[y * width + x] = other.styles[y * other.width + x] ?? "";
      }
    }
  }

  /** Before something is drawn that begins or ends here, blanks the picture that it would halve. */
  part(x: number, y: number): void {
    const cell = y * this.width + x;
    if (this.texts[cell] === "") this.texts.fill(" ", cell - 1, cell + 1);
  }

  /** Returns the column after the text. What does not fit is left out. */
  write(x: number, y: number, text: string, style: string): number {
    if (isAscii(text)) {
      for (let at = 0; at < text.length; at++) this.set(x + at, y, text.charAt(at), style);
      return x + text.length;
    }
    const cells = toCells(text);
    if (!cells.every((cell) => isAscii(cell) || isPicture(cell))) this.unsureRows.add(y);
    const fitting = cutAt(cells, this.width - x);
    cells.forEach((cell, offset) => this.set(x + offset, y, offset < fitting ? cell : " ", style));
    return x + cells.length;
  }
}
