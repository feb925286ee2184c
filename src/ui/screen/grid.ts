import type { Point, Size } from "../../engine/geometry";
import { cutAt, isAscii, toCells } from "../../support/cells";

export interface Box extends Point, Size {}

/** One whole screen: each cell's text, and the SGR parameters of its style. */
export class Grid implements Size {
  readonly width: number;
  readonly height: number;
  readonly texts: string[];
  readonly styles: string[];
  readonly rowsBeyondAscii = new Set<number>();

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

  /** Returns the column after the text. What does not fit is left out. */
  write(x: number, y: number, text: string, style: string): number {
    const cells = toCells(text);
    if (!isAscii(text)) this.rowsBeyondAscii.add(y);
    const fitting = cutAt(cells, this.width - x);
    cells.forEach((cell, offset) => this.set(x + offset, y, offset < fitting ? cell : " ", style));
    return x + cells.length;
  }
}
