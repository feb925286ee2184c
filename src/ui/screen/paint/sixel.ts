import type { Pixels } from "../../sprites/pixels";

// The package `sixel` is not used here: it assigns an undeclared global, which a bundle forbids.

/** The 1 leaves unpainted pixels alone, such as the spare rows of the last band. */
const START = "\x1bP0;1q";
const END = "\x1b\\";
const BAND = 6;
const EMPTY = "?".charCodeAt(0);

/** An opaque picture, encoded so that it can be joined to others of its height. */
export interface SixelPart {
  readonly width: number;
  readonly height: number;
  readonly colours: readonly number[];
  /** Each band of six rows has a line of sixels for each of its colours. */
  readonly bands: readonly ReadonlyMap<number, string>[];
}

export function sixelPartOf({ width, height, data }: Pixels): SixelPart {
  const pixels = new Uint32Array(data.buffer);
  const bands: Map<number, string>[] = [];
  for (let top = 0; top < height; top += BAND) {
    const layers = layersOf(pixels.subarray(top * width, (top + BAND) * width), width);
    bands.push(new Map(Array.from(layers, ([colour, bits]) => [colour, lineOf(bits)])));
  }
  return { width, height, colours: [...new Set(bands.flatMap((band) => [...band.keys()]))], bands };
}

/** Returns the command that draws parts side by side. */
export function sixelOf(parts: readonly [SixelPart, ...SixelPart[]]): string {
  const colours = [...new Set(parts.flatMap((part) => part.colours))];
  const bands = parts[0].bands.map((_, index) => {
    const lines = new Map<number, { text: string; end: number }>();
    let left = 0;
    for (const { width, bands } of parts) {
      for (const [colour, sixels] of bands[index] ?? []) {
        const { text, end } = lines.get(colour) ?? { text: `#${colours.indexOf(colour)}`, end: 0 };
        const gap = left > end ? `!${left - end}?` : "";
        lines.set(colour, { text: text + gap + sixels, end: left + width });
      }
      left += width;
    }
    return Array.from(lines.values(), ({ text }) => text).join("$");
  });
  const width = parts.reduce((sum, part) => sum + part.width, 0);
  const size = `"1;1;${width};${parts[0].height}`;
  return START + size + colours.map(register).join("") + bands.join("-") + END;
}

function register(colour: number, index: number): string {
  const channels = new Uint8Array(Uint32Array.of(colour).buffer, 0, 3);
  const percents = Array.from(channels, (channel) => Math.round((channel / 255) * 100));
  return `#${index};2;${percents.join(";")}`;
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
const lineOf = (bits: Uint8Array): string =>
  String.fromCharCode(...bits.map((column) => EMPTY + column)).replace(
    /(.)\1{3,}/g,
    (run, character: string) => `!${run.length}${character}`,
  );
