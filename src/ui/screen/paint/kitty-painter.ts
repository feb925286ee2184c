import { zlibSync } from "fflate/browser";
import type { Pixels } from "../../sprites/pixels";
import type { AnsiWriter } from "./ansi-writer";
import { PicturePainter, type Placed } from "./picture-painter";

/** The protocol allows this much base64 in one command, which is 3072 bytes of data. */
const CHUNK_BYTES = (4096 / 4) * 3;

/** `q=2` keeps the terminal from answering, since its answers would arrive among the keys. */
const command = (keys: string, payload = ""): string =>
  `\x1b_G${keys},q=2${payload && `;${payload}`}\x1b\\`;

function upload(id: number, { width, height, data }: Pixels): string {
  const packed = zlibSync(new Uint8Array(data.buffer), { level: 3 });
  let bytes = "";
  for (let at = 0; at < packed.length; at += CHUNK_BYTES) {
    const head = at === 0 ? `a=t,i=${id},f=32,o=z,s=${width},v=${height},` : "";
    const chunk = btoa(String.fromCharCode(...packed.subarray(at, at + CHUNK_BYTES)));
    bytes += command(`${head}m=${at + CHUNK_BYTES < packed.length ? 1 : 0}`, chunk);
  }
  return bytes;
}

/** Draws by kitty's graphics protocol. Each look is sent once, and then placed by its number. */
export class KittyPainter extends PicturePainter<number> {
  protected draw(writer: AnsiWriter, pictures: readonly Placed[]): void {
    for (const picture of pictures) this.place(writer, picture);
  }

  private place(writer: AnsiWriter, picture: Placed): void {
    const { cell, look, width, height } = picture;
    let id = this.encoded.get(look);
    if (id === undefined) {
      this.encoded.set(look, (id = this.encoded.size + 1));
      writer.send(upload(id, this.pixelsOf(picture)));
    }
    writer.moveTo(cell);
    writer.send(command(`a=p,i=${id},p=${cell + 1},c=${width},r=${height},C=1`));
  }

  protected remove(writer: AnsiWriter, { cell, look }: Placed): void {
    writer.send(command(`a=d,d=i,i=${this.encoded.get(look) ?? 0},p=${cell + 1}`));
  }

  /** A capital I frees an image's memory as well. */
  protected removeAll(): string {
    return Array.from(this.encoded.values(), (id) => command(`a=d,d=I,i=${id}`)).join("");
  }
}
