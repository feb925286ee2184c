import type { AnsiWriter } from "./ansi-writer";
import { PicturePainter, type Placed } from "./picture-painter";
import { sixelOf } from "./sixel";

/** Draws in sixel. The terminal keeps nothing, so a picture is sent whole wherever it appears. */
export class SixelPainter extends PicturePainter<string> {
  protected draw(writer: AnsiWriter, picture: Placed): void {
    const bytes = this.encoded.get(picture.look) ?? sixelOf(this.pixelsOf(picture));
    this.encoded.set(picture.look, bytes);
    writer.moveTo(picture.cell);
    writer.send(bytes);
  }

  protected remove(writer: AnsiWriter, picture: Placed, isReplaced: boolean): void {
    if (!isReplaced) writer.eraseBox(picture);
  }

  protected removeAll(): string {
    return "\x1b[m\x1b[2J";
  }
}
