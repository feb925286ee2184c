import { FINALIZER, introducer, sixelEncode } from "sixel/lib/SixelEncoder.js";
import type { Pixels } from "../../sprites/pixels";
import type { AnsiWriter } from "./ansi-writer";
import { PicturePainter, type Placed } from "./picture-painter";

/** Sixel draws in bands of six rows. This mode leaves the unused rows of the last band alone. */
const KEEP_BACKGROUND = 1;

function encode({ width, height, data }: Pixels): string {
  const colours = [...new Set(new Uint32Array(data.buffer))];
  // The encoder breaks its lines, and some terminals would take each break for a line feed.
  const bands = sixelEncode(data, width, height, colours).replaceAll("\n", "");
  return introducer(KEEP_BACKGROUND) + bands + FINALIZER;
}

/** Draws in sixel. The terminal keeps nothing, so a picture is sent whole wherever it appears. */
export class SixelPainter extends PicturePainter<string> {
  protected draw(writer: AnsiWriter, picture: Placed): void {
    const bytes = this.encoded.get(picture.look) ?? encode(this.pixelsOf(picture));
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
