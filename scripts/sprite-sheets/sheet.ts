import { TILE } from "../../src/game/sprite-text";
import type { Playthrough } from "../../src/playthrough/playthrough";
import type { Place } from "../../src/ui/colour/places";
import { Board, withOverlay } from "../../src/ui/sprites/board";
import { paintTile } from "../../src/ui/sprites/paint-tile";
import { clearPixels, resized, type Pixels } from "../../src/ui/sprites/pixels";
import { keyOf, type TilePicture } from "../../src/ui/sprites/tile";
import { hurtingTiles } from "../../src/ui/wording/choices/harm";

/** Rows of tiles. */
export type Sheet = readonly (readonly TilePicture[])[];

const painted = new Map<string, Pixels>();

/** Paints tiles with a gap of some pixels between them, and enlarges the whole by a factor. */
export function pixelsOf(tiles: Sheet, factor: number, gap = 0): Pixels {
  const step = TILE + gap;
  const sheet = clearPixels((tiles[0]?.length ?? 0) * step, tiles.length * step);
  for (const [y, row] of tiles.entries()) {
    for (const [x, tile] of row.entries()) {
      const pixels = painted.get(keyOf(tile)) ?? paintTile(tile);
      painted.set(keyOf(tile), pixels);
      for (let line = 0; line < TILE; line++) {
        const at = ((y * step + line) * sheet.width + x * step) * 4;
        sheet.data.set(pixels.data.subarray(line * TILE * 4, (line + 1) * TILE * 4), at);
      }
    }
  }
  return resized(sheet, sheet.width * factor, sheet.height * factor);
}

export function boardOf(game: Playthrough, place: Place): Sheet {
  const view = game.view();
  const board = new Board(view, place);
  const hurting = hurtingTiles(game);
  return Array.from({ length: view.height }, (_, y) =>
    Array.from({ length: view.width }, (_, x) => {
      const tile = board.pictureAt({ x, y });
      return hurting.some((it) => it.x === x && it.y === y) ? withOverlay(tile, "hurts") : tile;
    }),
  );
}

const signsIn = (board: Sheet): number =>
  board.flat().flatMap(({ overlays = [] }) => overlays.filter((it) => it !== "asleep")).length;

const actorsIn = (board: Sheet): number => board.flat().filter(({ actor }) => actor).length;

const bustleOf = (board: Sheet): number => 2 * actorsIn(board) + signsIn(board);

/** The board with the most actors, warnings and other signs on it. */
export const busiest = (boards: readonly Sheet[]): Sheet =>
  boards.reduce((best, board) => (bustleOf(board) > bustleOf(best) ? board : best));

/** Puts pictures in a row, a tile apart and centred in height. */
export function sideBySide(pictures: readonly Pixels[]): Pixels {
  const row = clearPixels(
    pictures.reduce((sum, { width }) => sum + width + TILE, -TILE),
    Math.max(...pictures.map(({ height }) => height)),
  );
  let left = 0;
  for (const { width, height, data } of pictures) {
    const top = Math.floor((row.height - height) / 2);
    for (let y = 0; y < height; y++)
      row.data.set(
        data.subarray(y * width * 4, (y + 1) * width * 4),
        ((top + y) * row.width + left) * 4,
      );
    left += width + TILE;
  }
  return row;
}
