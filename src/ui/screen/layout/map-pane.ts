import { contains, type Point } from "../../../engine/geometry";
import type { TileView } from "../../../playthrough/tile-view";
import type { Role } from "../../colour/themes";
import { SIGNS } from "../../wording/signs";
import type { Box } from "../grid";
import type { Scene } from "../scene";
import type { Sheet } from "./sheet";
import type { Tiles } from "./tiles";

const MARGIN = 4;

/**
 * Where the pane's first cell lies along one axis of the map. It stays put until the focus nears
 * an edge and then jumps, which is calmer and cheaper than scrolling at each step.
 */
function scroll(previous: number | undefined, focus: number, pane: number, whole: number): number {
  if (whole <= pane) return 0 - Math.floor((pane - whole) / 2);
  const margin = Math.min(MARGIN, Math.floor((pane - 1) / 2));
  const isInside =
    previous !== undefined && focus >= previous + margin && focus < previous + pane - margin;
  return Math.max(0, Math.min(isInside ? previous : focus - Math.floor(pane / 2), whole - pane));
}

/** Returns the tile at the pane's top left corner. */
export function drawMap(
  sheet: Sheet,
  box: Box,
  scene: Scene,
  tiles: Tiles,
  previous: Point | undefined,
): Point {
  const { cursor, flash, targets = [] } = scene;
  const view = scene.game.view();
  const pane = { width: Math.floor(box.width / tiles.columns), height: box.height };
  const focus = (scene.followsCursor ? cursor : undefined) ?? view.mario;
  const origin = {
    x: scroll(previous?.x, focus.x, pane.width, view.width),
    y: scroll(previous?.y, focus.y, pane.height, view.height),
  };

  const draw = (x: number, y: number, highlight?: Role, key?: string): void => {
    if (!contains(view, x, y) || !contains(pane, x - origin.x, y - origin.y)) return;
    const tile = view.tileAt({ x, y });
    const cells = tiles.cellsOf(tile);
    const glyphs = key === undefined ? undefined : keyed(tile, key, highlight === "danger");
    const left = box.x + (x - origin.x) * tiles.columns;
    cells.forEach(([glyph, own], column) => {
      const look = highlight ? { role: highlight, isInverse: true } : own;
      sheet.glyph(left + column, box.y + y - origin.y, glyphs?.[column] ?? glyph, look);
    });
  };
  for (let row = 0; row < pane.height; row++) {
    for (let column = 0; column < pane.width; column++) {
      draw(origin.x + column, origin.y + row);
    }
  }
  for (const { x, y } of flash?.tiles ?? []) draw(x, y, flash?.role);
  for (const { x, y, role, key } of targets) draw(x, y, role, key);
  if (cursor) draw(cursor.x, cursor.y, "key");
  return origin;
}

/** A tile with the key that chooses it: "g6" for a Goomba's, "6" for a bare one, "6!" if it hurts. */
function keyed({ top }: TileView, key: string, hurts: boolean): string[] {
  if (hurts) return [key, SIGNS.hurt];
  return top.appearance.isPlain ? [key, " "] : [top.appearance.glyph, key];
}
