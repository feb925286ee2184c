import { TILE } from "../../game/sprite-text";
import { paintTile } from "../../ui/sprites/paint-tile";
import { keyOf, type TilePicture } from "../../ui/sprites/tile";

/** A long game meets many combinations of signs, so the cache starts over at this size. */
const MOST_KEPT = 2000;

const canvases = new Map<string, HTMLCanvasElement>();
const urls = new WeakMap<HTMLCanvasElement, string>();

/** Gives a tile at its own size, to be drawn larger. */
export function canvasOf(tile: TilePicture): HTMLCanvasElement {
  const key = keyOf(tile);
  const known = canvases.get(key);
  if (known) return known;
  const canvas = Object.assign(document.createElement("canvas"), { width: TILE, height: TILE });
  const image = new ImageData(TILE, TILE);
  image.data.set(paintTile(tile).data);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  if (canvases.size >= MOST_KEPT) canvases.clear();
  canvases.set(key, canvas);
  return canvas;
}

/** Gives a tile as the address of a picture, for a style sheet. */
export function urlOf(tile: TilePicture): string {
  const canvas = canvasOf(tile);
  const url = urls.get(canvas) ?? canvas.toDataURL();
  urls.set(canvas, url);
  return url;
}
