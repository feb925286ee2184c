import { crc32, deflateSync } from "node:zlib";
import type { Pixels } from "../../src/ui/sprites/pixels";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const EIGHT_BIT_RGBA = Buffer.from([8, 6, 0, 0, 0]);
const NO_FILTER = Buffer.from([0]);

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([word(body.length - type.length), body, word(crc32(body))]);
}

export function pngOf({ width, height, data }: Pixels): Buffer {
  const rows = Array.from({ length: height }, (_, y) => [
    NO_FILTER,
    Buffer.from(data.subarray(y * width * 4, (y + 1) * width * 4)),
  ]);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", word(width), word(height), EIGHT_BIT_RGBA),
    chunk("IDAT", deflateSync(Buffer.concat(rows.flat()))),
    chunk("IEND"),
  ]);
}
