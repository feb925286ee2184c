import { contains, type Point } from "../../../engine/geometry";
import { lookOf } from "../../colour/palette";
import type { Role } from "../../colour/themes";
import type { Box } from "../grid";
import type { Scene } from "../scene";
import type { Sheet } from "./sheet";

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
export function drawMap(sheet: Sheet, pane: Box, scene: Scene, previous: Point | undefined): Point {
  const { cursor, flash } = scene;
  const view = scene.game.view();
  const focus = (scene.followsCursor ? cursor : undefined) ?? view.mario;
  const origin = {
    x: scroll(previous?.x, focus.x, pane.width, view.width),
    y: scroll(previous?.y, focus.y, pane.height, view.height),
  };

  const draw = (x: number, y: number, highlight?: Role): void => {
    if (!contains(view, x, y) || !contains(pane, x - origin.x, y - origin.y)) return;
    const tile = view.tileAt({ x, y });
    const look = highlight ? { role: highlight, isInverse: true } : lookOf(tile);
    sheet.glyph(pane.x + x - origin.x, pane.y + y - origin.y, tile.top.appearance.glyph, look);
  };
  for (let row = 0; row < pane.height; row++) {
    for (let column = 0; column < pane.width; column++) {
      draw(origin.x + column, origin.y + row);
    }
  }
  for (const { x, y } of flash?.tiles ?? []) draw(x, y, flash?.role);
  if (cursor) draw(cursor.x, cursor.y, "key");
  return origin;
}
