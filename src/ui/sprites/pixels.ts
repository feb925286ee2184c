import { channelsOf, mix, type SpritePalette } from "./palette";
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
  palette: SpritePalette,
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

/** Stretches pixels to a size by repeating some and never blending any, so that edges stay sharp. */
export function resized(source: Pixels, width: number, height: number): Pixels {
  const result = clearPixels(width, height);
  const [from, to] = [new Uint32Array(source.data.buffer), new Uint32Array(result.data.buffer)];
  for (let y = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * source.height) / height) * source.width;
    for (let x = 0; x < width; x++)
      to[y * width + x] = from[row + Math.floor(((x + 0.5) * source.width) / width)] ?? 0;
  }
  return result;
}
