import type { Pixels } from "../../sprites/pixels";

// The package `sixel` is not used, because it assigns an undeclared global, which a bundle forbids.

/** The 1 leaves unpainted pixels alone, such as the spare rows of the last band. */
const START = "\x1bP0;1q";
const END = "\x1b\\";
const BAND = 6;
const EMPTY = "?".charCodeAt(0);

/** Encodes an opaque picture of at most 256 colours. */
export function sixelOf({ width, height, data }: Pixels): string {
  const pixels = new Uint32Array(data.buffer);
  const colours = [...new Set(pixels)];
  const registers = colours.map((colour, index) => {
    const channels = new Uint8Array(Uint32Array.of(colour).buffer, 0, 3);
    const percents = Array.from(channels, (channel) => Math.round((channel / 255) * 100));
    return `#${index};2;${percents.join(";")}`;
  });
  const bands: string[] = [];
  for (let top = 0; top < height; top += BAND) {
    const layers = layersOf(pixels.subarray(top * width, (top + BAND) * width), width);
    const passes = Array.from(
      layers,
      ([colour, bits]) => `#${colours.indexOf(colour)}${runsOf(bits)}`,
    );
    bands.push(passes.join("$"));
  }
  return `${START}"1;1;${width};${height}${registers.join("")}${bands.join("-")}${END}`;
}

/** Splits a band by colour. Each column of a layer has a bit for each row that has the colour. */
function layersOf(band: Uint32Array, width: number): Map<number, Uint8Array> {
  const layers = new Map<number, Uint8Array>();
  band.forEach((colour, at) => {
    let bits = layers.get(colour);
    if (!bits) layers.set(colour, (bits = new Uint8Array(width)));
    bits[at % width] = (bits[at % width] ?? 0) | (1 << Math.floor(at / width));
  });
  return layers;
}

/** Writes a character for each column, with a count in place of a long run of one. */
const runsOf = (bits: Uint8Array): string =>
  String.fromCharCode(...bits.map((column) => EMPTY + column))
    .replace(/\?+$/, "")
    .replace(/(.)\1{3,}/g, (run, character: string) => `!${run.length}${character}`);
