import type { Point, Size } from "../../../engine/geometry";
import { cutAt, isAscii, toCells } from "../../../support/cells";
import type { TilePicture } from "../../sprites/tile";
import { isEmoji } from "../art/emoji";

export interface Box extends Point, Size {}

/** A tile's picture, stretched over a box of cells. */
export interface Picture extends Box {
  readonly tile: TilePicture;
}

/** The text of a cell that lies under a picture. The terminal gets a space. */
export const UNDER_PICTURE = "\u{10fffd}";

const isOfCertainWidth = (cell: string): boolean =>
  isAscii(cell) || isEmoji(cell) || cell === UNDER_PICTURE;

/**
 * Holds one whole screen: each cell's text, and the SGR parameters of its style. A wide character
 * takes two cells, and the text of the second is "".
 */
export class Grid implements Size {
  readonly width: number;
  readonly height: number;
  readonly texts: string[];
  readonly styles: string[];
  /** The rows that hold a character on whose width terminals may disagree. */
  readonly rowsOfUncertainWidth = new Set<number>();
  readonly pictures: Picture[] = [];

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

  place(picture: Picture): void {
    for (const row of this.rowsOf(picture))
      this.texts.fill(UNDER_PICTURE, row, row + picture.width);
    this.pictures.push(picture);
  }

  /** Lists the pictures that no text has been written over since. */
  wholePictures(): Picture[] {
    return this.pictures.filter((picture) =>
      this.rowsOf(picture).every((row) =>
        this.texts.slice(row, row + picture.width).every((text) => text === UNDER_PICTURE),
      ),
    );
  }

  /** Call this when the characters of uncertain width in a row may have been replaced. */
  measureRowAgain(y: number): void {
    const row = this.texts.slice(y * this.width, (y + 1) * this.width);
    if (row.every(isOfCertainWidth)) this.rowsOfUncertainWidth.delete(y);
  }

  /** Gives the index of a box's first cell in each of its rows. */
  private rowsOf({ x, y, height }: Box): number[] {
    return Array.from({ length: height }, (_, row) => (y + row) * this.width + x);
  }

  /** Copies the cells of a box from the same position in another grid. */
  paste(other: Grid, box: Box): void {
    const { texts, styles, width } = this;
    for (let y = box.y; y < box.y + box.height; y++) {
      for (let x = box.x; x < box.x + box.width; x++) {
        texts[y * width + x] = other.texts[y * other.width + x] ?? " ";
        styles[y * width + x] = other.styles[y * other.width + x] ?? "";
      }
    }
  }

  /**
   * Blanks a wide character whose second column is this cell. Call it before drawing something that
   * begins or ends here, or half of the character would remain.
   */
  clearWideCharacterAt(x: number, y: number): void {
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
    if (!cells.every(isOfCertainWidth)) this.rowsOfUncertainWidth.add(y);
    const fitting = cutAt(cells, this.width - x);
    cells.forEach((cell, offset) => this.set(x + offset, y, offset < fitting ? cell : " ", style));
    return x + cells.length;
  }
}
