import { contains, samePoint, type Point } from "../../../engine/geometry";
import { lookOf } from "../../colour/palette";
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

  for (let row = 0; row < pane.height; row++) {
    for (let column = 0; column < pane.width; column++) {
      const point = { x: origin.x + column, y: origin.y + row };
      if (!contains(view, point.x, point.y)) continue;
      const tile = view.tileAt(point);
      const isHere = (other: Point): boolean => samePoint(other, point);
      let look = lookOf(tile);
      if (flash?.tiles.some(isHere)) look = { role: flash.role, isInverse: true };
      if (cursor && isHere(cursor)) look = { role: "key", isInverse: true };
      sheet.glyph(pane.x + column, pane.y + row, tile.top.appearance.glyph, look);
    }
  }
  return origin;
}
