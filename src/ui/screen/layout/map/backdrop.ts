import type { ZonePlan } from "../../../../game/content/plan";
import type { Playthrough } from "../../../../playthrough/playthrough";
import type { MapStyles } from "../../../colour/map-styles";
import { Grid } from "../../paint/grid";
import { MapPane } from "./map-pane";
import { placeOf } from "./place";
import { drawSkyline } from "./skyline";
import type { Tiles } from "./tiles";
import type { Viewport } from "./viewport";

const latest = new WeakMap<ZonePlan, { grid: Grid; key: string; mapStyles: MapStyles }>();

/**
 * Returns a pane's skyline and terrain, which are cached because they fill most cells and never
 * change. `blank` is the style of the cells that they leave empty.
 */
export function backdropOf(game: Playthrough, port: Viewport, tiles: Tiles, blank: string): Grid {
  const view = game.view();
  const zone = game.plan.zones[view.depth];
  if (!zone) throw new RangeError(`There is no zone ${view.depth}`);
  const { mapStyles } = tiles;
  const { pane, box, origin, tile } = port;
  const key = JSON.stringify([pane, origin, tile, tiles.set]);
  const known = latest.get(zone);
  if (known?.key === key && known.mapStyles === mapStyles) return known.grid;

  const grid = new Grid({ width: pane.x + pane.width, height: pane.y + pane.height }, blank);
  if (view.level)
    drawSkyline(grid, { ...pane, x: box.x, width: box.width }, box, placeOf(game), mapStyles);
  new MapPane(grid, port, view, tiles).drawTerrain(zone);
  latest.set(zone, { grid, key, mapStyles });
  return grid;
}
