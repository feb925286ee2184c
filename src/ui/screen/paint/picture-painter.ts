import type { Size } from "../../../engine/geometry";
import { paintTile } from "../../sprites/paint-tile";
import { resized, type Pixels } from "../../sprites/pixels";
import { keyOf } from "../../sprites/tile";
import type { AnsiWriter } from "./ansi-writer";
import type { Grid, Picture } from "./grid";

/** A picture on the screen. Two with the same `look` have the same pixels. */
export interface Placed extends Picture {
  /** The index of its top left cell. */
  readonly cell: number;
  readonly look: string;
}

/** Past this many different pictures the cache starts over, so a long game cannot fill memory. */
const MAX_LOOKS = 2000;

/**
 * Keeps a terminal's pictures up to date, by sending only those that differ from the last grid's.
 * A subclass speaks one protocol, and `Encoded` is what it remembers of each look.
 */
export abstract class PicturePainter<Encoded = unknown> {
  protected readonly encoded = new Map<string, Encoded>();
  private shown = new Map<number, Placed>();

  /** `cell` is the size of a character cell in pixels. */
  constructor(readonly cell: Size) {}

  get isFull(): boolean {
    return this.encoded.size > MAX_LOOKS;
  }

  /** Draws a grid's pictures around its text. `paintText` returns the rows that it has erased. */
  paint(writer: AnsiWriter, grid: Grid, paintText: () => readonly number[]): void {
    const before = this.shown;
    const after = (this.shown = new Map<number, Placed>());
    for (const picture of grid.wholePictures()) {
      const cell = picture.y * grid.width + picture.x;
      const look = `${picture.width}x${picture.height} ${keyOf(picture.tile)}`;
      after.set(cell, { ...picture, cell, look });
    }
    for (const old of before.values()) {
      const next = after.get(old.cell);
      if (next?.look === old.look) continue;
      this.remove(writer, old, next?.width === old.width && next.height === old.height);
    }
    const erased = paintText();
    const isStale = ({ y, height, cell, look }: Placed): boolean =>
      before.get(cell)?.look !== look || erased.some((row) => row >= y && row < y + height);
    this.draw(writer, [...after.values()].filter(isStale));
  }

  /** Returns the bytes that take every picture out of the terminal, and starts over. */
  clear(): string {
    const bytes = this.encoded.size > 0 ? this.removeAll() : "";
    this.shown = new Map();
    this.encoded.clear();
    return bytes;
  }

  protected pixelsOf({ tile, width, height }: Picture): Pixels {
    return resized(paintTile(tile), width * this.cell.width, height * this.cell.height);
  }

  protected abstract draw(writer: AnsiWriter, pictures: readonly Placed[]): void;

  /** `isReplaced` says that another picture is about to take exactly the same cells. */
  protected abstract remove(writer: AnsiWriter, picture: Placed, isReplaced: boolean): void;

  protected abstract removeAll(): string;
}
