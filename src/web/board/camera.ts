import { contains, type Point, type Size } from "../../engine/geometry";
import { TILE } from "../../game/sprite-text";
import { Viewport } from "../../ui/screen/layout/map/viewport";

/** These are sizes of a tile in CSS pixels. A map whose tiles would be smaller than `least` scrolls. */
const SIZES = { least: 26, scrolling: 2 * TILE, most: 6 * TILE };
/** A tile of fewer device pixels than this looks uneven unless each of its pixels gets the same number. */
const EVEN_BELOW = 80;
/** A tile shrinks by at most this share to get that. */
const MOST_GIVEN_UP = 0.15;

function tileSize(canvas: Size, map: Size, ratio: number): number {
  const fitting = Math.min(canvas.width / map.width, canvas.height / map.height);
  const wanted = fitting < SIZES.least * ratio ? SIZES.scrolling * ratio : fitting;
  const size = Math.floor(Math.min(wanted, SIZES.most * ratio));
  const even = size - (size % TILE);
  return size < EVEN_BELOW && even >= size * (1 - MOST_GIVEN_UP) ? even : size;
}

/** Centres a map that fits, and otherwise the focus, as far as the map's edges allow. */
function offset(room: number, tiles: number, tile: number, focus: number): number {
  const spare = room - tiles * tile;
  if (spare >= 0) return Math.round(spare / 2);
  return Math.round(Math.max(spare, Math.min(0, room / 2 - (focus + 0.5) * tile)));
}

/** Decides where a map lies on a canvas. All its lengths are in device pixels. */
export class Camera {
  readonly tile: number;
  private readonly corner: Point;

  constructor(
    private readonly canvas: Size,
    private readonly map: Size,
    focus: Point,
    ratio: number,
  ) {
    const tile = (this.tile = tileSize(canvas, map, ratio));
    this.corner = {
      x: offset(canvas.width, map.width, tile, focus.x),
      y: offset(canvas.height, map.height, tile, focus.y),
    };
  }

  /** The tiles in view and a rim around them, each as one cell. */
  get port(): Viewport {
    const { canvas, map, tile } = this;
    const tilesAlong = (side: number): number => Math.ceil(side / tile) + 3;
    const pane = { x: 0, y: 0, width: tilesAlong(canvas.width), height: tilesAlong(canvas.height) };
    const middle = this.placeOf({ x: canvas.width / 2, y: canvas.height / 2 });
    return new Viewport(pane, { width: 1, height: 1 }, map, middle, undefined);
  }

  /** Gives the top left pixel of a tile, or of a place between tiles. */
  pixelOf({ x, y }: Point): Point {
    const { corner, tile } = this;
    return { x: corner.x + Math.round(x * tile), y: corner.y + Math.round(y * tile) };
  }

  tileUnder(pixel: Point): Point | undefined {
    const place = this.placeOf(pixel);
    return contains(this.map, place.x, place.y) ? place : undefined;
  }

  private placeOf({ x, y }: Point): Point {
    const { corner, tile } = this;
    return { x: Math.floor((x - corner.x) / tile), y: Math.floor((y - corner.y) / tile) };
  }
}
