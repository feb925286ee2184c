import type { Size } from "../../../../engine/geometry";
import { TILE } from "../../../../game/sprite-text";
import type { Playthrough } from "../../../../playthrough/playthrough";
import { uiOf } from "../../../editions/ui-of";
import type { Box } from "../../paint/grid";
import { PANEL, type PaneSize } from "../map/pane-size";
import { fitsRoom, isRoom, roomPane } from "../room/room-size";

/** What the layout must know of a terminal that draws pictures. */
export interface PictureStyle {
  /** The size of a character cell, in pixels. */
  readonly cell: Size;
  /** Whether the player has asked for pictures. They then show even where letters would be usual. */
  readonly isForced: boolean;
}

export interface Window extends Size {
  readonly pictures?: PictureStyle | undefined;
}

/** The messages, the menu and the footer keep this many rows. */
const ROWS_BELOW = 11;
/** A small map's pane is still this large, so that the panel has room and stays in its place. */
const LEAST_PANE: Size = { width: 48, height: 14 };
const MOST_PIXELS = 6 * TILE;
const USUAL_LEVEL: Size = { width: 24, height: 11 };

/** Gives the block of cells that is nearest to a square. It may be a column narrower than that. */
function squaresOf(rows: number, cell: Size): Size[] {
  const exact = (rows * cell.height) / cell.width;
  const widths = new Set([Math.round(exact), Math.floor(exact)]);
  return [...widths]
    .filter((width, index) => width > 0 && (index === 0 || width >= 0.85 * exact))
    .map((width) => ({ width, height: rows }));
}

const fitsLevel =
  (map: Size, window: Size) =>
  ({ width, height }: Size): boolean =>
    width * map.width < window.width - PANEL.narrowest &&
    height * map.height <= window.height - ROWS_BELOW;

/**
 * Chooses the largest tile, in cells, with which the whole map fits. If none does, the map scrolls.
 * A tile smaller than a sprite would lose pixels, so the result is then undefined, or with
 * `isForced` the smallest tile that is large enough.
 */
function tileFor(
  fits: (tile: Size) => boolean,
  { cell, isForced }: PictureStyle,
): Size | undefined {
  const mostRows = Math.max(1, Math.floor(MOST_PIXELS / cell.height));
  const tiles = Array.from({ length: mostRows }, (_, index) =>
    squaresOf(index + 1, cell).toReversed(),
  ).flat();
  const isSharp = ({ width, height }: Size): boolean =>
    Math.min(width * cell.width, height * cell.height) >= TILE;
  const tile = tiles.findLast(fits) ?? squaresOf(1, cell)[0];
  if (tile && isSharp(tile)) return tile;
  return isForced ? tiles.find(isSharp) : undefined;
}

/** Sizes the map's pane for pictures, or returns undefined if this game is drawn in letters. */
export function picturePane(game: Playthrough, window: Window): PaneSize | undefined {
  const { pictures } = window;
  if (!pictures || !(pictures.isForced || uiOf(game.content).screen.prefersPictures))
    return undefined;
  if (isRoom(game)) {
    const tile = tileFor((size) => fitsRoom(size, window), pictures);
    return tile && fitsRoom(tile, window) ? roomPane(tile) : undefined;
  }
  const view = game.view();
  const tile = tileFor(fitsLevel(view, window), pictures);
  return (
    tile && {
      width: Math.max(LEAST_PANE.width, view.width * tile.width),
      // One more row holds a boss's health bar.
      height: Math.max(LEAST_PANE.height, view.height * tile.height + 1),
      tile,
    }
  );
}

/**
 * Gives the part of a pane that the map takes: its top, under a row for a boss's bar. If the map
 * were centred, it would move and be sent again whenever the messages needed another row.
 */
export function topOfPane(pane: Box, tile: Size, map: Size): Box {
  const height = Math.min(pane.height, map.height * tile.height);
  return { ...pane, y: pane.y + Math.min(1, pane.height - height), height };
}

/** Whether a menu shows pictures, which it does if a usual level would. */
export const hasMenuPictures = (window: Window): boolean =>
  window.pictures !== undefined &&
  tileFor(fitsLevel(USUAL_LEVEL, window), window.pictures) !== undefined;
