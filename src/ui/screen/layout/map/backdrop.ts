import type { Point } from "../../../../engine/geometry";
import type { ZonePlan } from "../../../../game/content/plan";
import { Status } from "../../../../game/status";
import type { Playthrough } from "../../../../playthrough/playthrough";
import type { Scenery } from "../../../colour/scenery";
import { Grid } from "../../grid";
import { MapPane } from "./map-pane";
import { placeOf } from "./place";
import { drawSkyline } from "./skyline";
import type { Tiles } from "./tiles";
import type { Viewport } from "./viewport";

/** A pane's skyline and terrain, which are most of its cells and the same from turn to turn. */
export interface Backdrop {
  readonly grid: Grid;
  /** The tiles that were not as the zone was drawn, and so may not stay as they are here. */
  readonly altered: readonly Point[];
}

const latest = new WeakMap<ZonePlan, Backdrop & { key: string; scenery: Scenery }>();

/** `blank` is the style of the cells that it leaves empty. */
export function backdropOf(
  game: Playthrough,
  port: Viewport,
  tiles: Tiles,
  blank: string,
): Backdrop {
  const view = game.view();
  const zone = game.plan.zones[view.depth];
  const { scenery } = tiles;
  const { pane, box, origin, tile } = port;
  // What Mario can walk on is drawn otherwise than what he cannot.
  const gait = [Status.Flying, Status.Invincible].map((has) => view.mario.hasCapability(has));
  const key = JSON.stringify([pane, origin, tile, tiles.set, gait]);
  const known = zone && latest.get(zone);
  if (known?.key === key && known.scenery === scenery) return known;

  const grid = new Grid({ width: pane.x + pane.width, height: pane.y + pane.height }, blank);
  if (view.level)
    drawSkyline(grid, { ...pane, x: box.x, width: box.width }, box, placeOf(game), scenery);
  new MapPane(grid, port, view, tiles).drawGrounds();
  const altered = view.features.filter((one) => port.shows(one)).map(({ x, y }) => ({ x, y }));
  if (zone) latest.set(zone, { grid, altered, key, scenery });
  return { grid, altered };
}
