import { channelsOf, mix, type Palette } from "./palette";
import { letterAt, widthOf, type Sprite } from "./sprite";

/** Red, green, blue and alpha for each pixel, row by row, as a canvas, a PNG and kitty take them. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

export const clearPixels = (width: number, height: number): Pixels => ({
  width,
  height,
  data: new Uint8ClampedArray(width * height * 4),
});

/**
 * Paints a sprite that fits, from the top left. Where there is nothing under it, it is solid
 * whatever its opacity, since sixel knows no half-clear pixel.
 */
export function paintSprite(
  { width, data }: Pixels,
  sprite: Sprite,
  palette: Palette,
  opacity = 1,
): void {
  for (let y = 0; y < sprite.length; y++) {
    for (let x = 0; x < widthOf(sprite); x++) {
      const colour = palette[letterAt(sprite, x, y)];
      if (colour === undefined) continue;
      const at = (y * width + x) * 4;
      const under = ((data[at] ?? 0) << 16) | ((data[at + 1] ?? 0) << 8) | (data[at + 2] ?? 0);
      data.set(channelsOf(data[at + 3] ? mix(under, colour, opacity) : colour), at);
      data[at + 3] = 255;
    }
  }
}

/** Makes each pixel a square of so many, so that edges stay sharp. */
export function scaled({ width, height, data }: Pixels, factor: number): Pixels {
  if (!Number.isInteger(factor) || factor < 1)
    throw new RangeError(`Pixels are scaled by a whole number from 1, not by ${factor}`);
  const large = clearPixels(width * factor, height * factor);
  const stride = large.width * 4;
  for (let y = 0; y < height; y++) {
    const row = y * factor * stride;
    for (let x = 0; x < large.width; x++) {
      const from = (y * width + Math.floor(x / factor)) * 4;
      for (let channel = 0; channel < 4; channel++)
        large.data[row + x * 4 + channel] = data[from + channel] ?? 0;
    }
    for (let copy = 1; copy < factor; copy++)
      large.data.copyWithin(row + copy * stride, row, row + stride);
  }
  return large;
}
