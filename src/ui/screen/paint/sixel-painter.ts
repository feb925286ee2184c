import type { AnsiWriter } from "./ansi-writer";
import { PicturePainter, type Placed } from "./picture-painter";
import { sixelOf, sixelPartOf, type SixelPart } from "./sixel";

/** xterm cuts off a wider picture, and most terminals have this many colours for one picture. */
const MAX_WIDTH = 1000;
const MAX_COLOURS = 256;

/** Tiles that stand side by side, and go out as one picture. */
interface Strip {
  readonly first: Placed;
  readonly parts: [SixelPart, ...SixelPart[]];
  columns: number;
  colours: ReadonlySet<number>;
}

/**
 * Draws in sixel. The terminal keeps nothing, so a tile is sent whole wherever it appears.
 * Neighbours are joined, because each picture costs a terminal more than its pixels do.
 */
export class SixelPainter extends PicturePainter<SixelPart> {
  protected draw(writer: AnsiWriter, pictures: readonly Placed[]): void {
    const strips: Strip[] = [];
    for (const picture of pictures) {
      const part = this.encoded.get(picture.look) ?? sixelPartOf(this.pixelsOf(picture));
      this.encoded.set(picture.look, part);
      const last = strips.at(-1);
      if (last && this.extend(last, picture, part)) continue;
      const colours = new Set(part.colours);
      strips.push({ first: picture, parts: [part], columns: picture.width, colours });
    }
    for (const { first, parts } of strips) {
      writer.moveTo(first.cell);
      writer.send(sixelOf(parts));
    }
  }

  /** Adds a tile to a strip if it belongs there and fits, and says whether it did. */
  private extend(strip: Strip, { x, y, width, height }: Placed, part: SixelPart): boolean {
    const { first, columns } = strip;
    const isNext = y === first.y && height === first.height && x === first.x + columns;
    if (!isNext || (columns + width) * this.cell.width > MAX_WIDTH) return false;
    const colours = new Set([...strip.colours, ...part.colours]);
    if (colours.size > MAX_COLOURS) return false;
    strip.parts.push(part);
    strip.columns += width;
    strip.colours = colours;
    return true;
  }

  protected remove(writer: AnsiWriter, picture: Placed, isReplaced: boolean): void {
    if (!isReplaced) writer.eraseBox(picture);
  }

  protected removeAll(): string {
    return "\x1b[m\x1b[2J";
  }
}
