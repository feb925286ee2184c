import { contains, type Point, type Size } from "../../../../engine/geometry";
import type { Box } from "../../paint/grid";

const MARGIN = 4;

/**
 * Gives the first visible tile along one axis. It stays put until the focus nears an edge and then
 * jumps, which is calmer and cheaper than scrolling at each step.
 */
function scroll(previous: number | undefined, focus: number, pane: number, whole: number): number {
  if (whole <= pane) return 0;
  const margin = Math.min(MARGIN, Math.floor((pane - 1) / 2));
  const isInside =
    previous !== undefined && focus >= previous + margin && focus < previous + pane - margin;
  return Math.max(0, Math.min(isInside ? previous : focus - Math.floor(pane / 2), whole - pane));
}

/** Decides which tiles of a map a pane shows, and in which cells. */
export class Viewport {
  /** The top left tile that shows. */
  readonly origin: Point;
  /** The number of tiles that show, across and down. */
  readonly tiles: Size;
  /** The cells that the visible tiles take. */
  readonly box: Box;

  constructor(
    readonly pane: Box,
    /** The size of one tile, in cells. */
    readonly tile: Size,
    map: Size,
    focus: Point,
    previous: Point | undefined,
  ) {
    const across = Math.min(map.width, Math.floor(pane.width / tile.width));
    const down = Math.min(map.height, Math.floor(pane.height / tile.height));
    this.tiles = { width: across, height: down };
    this.origin = {
      x: scroll(previous?.x, focus.x, across, map.width),
      y: scroll(previous?.y, focus.y, down, map.height),
    };
    const [width, height] = [across * tile.width, down * tile.height];
    this.box = {
      x: pane.x + tile.width * Math.floor((pane.width - width) / tile.width / 2),
      // More of the spare rows go above, where the sky and a boss's bar are.
      y: pane.y + Math.floor(((pane.height - height) * 3) / 4),
      width,
      height,
    };
  }

  shows({ x, y }: Point): boolean {
    return contains(this.tiles, x - this.origin.x, y - this.origin.y);
  }

  /** Gives the top left cell of a tile. An animation may pass a place between tiles. */
  cellOf({ x, y }: Point): Point {
    const { box, origin, tile } = this;
    return {
      x: box.x + Math.round((x - origin.x) * tile.width),
      y: box.y + Math.round((y - origin.y) * tile.height),
    };
  }

  tileUnder({ x, y }: Point): Point | undefined {
    const { box, origin, tile } = this;
    const under = {
      x: origin.x + Math.floor((x - box.x) / tile.width),
      y: origin.y + Math.floor((y - box.y) / tile.height),
    };
    return this.shows(under) ? under : undefined;
  }
}
