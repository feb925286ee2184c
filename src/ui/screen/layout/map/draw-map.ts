import { contains, type Point, type Size } from "../../../../engine/geometry";
import { hurtingTiles } from "../../../wording/choices/harm";
import type { Frame, Still } from "../../motion/frame";
import type { Scene } from "../../scene";
import type { Sheet } from "../sheet";
import type { Legend } from "./legend";
import { backdropOf } from "./backdrop";
import { MapPane } from "./map-pane";
import { PictureTiles } from "./picture-tiles";
import { placeOf } from "./place";
import { Tiles } from "./tiles";
import type { Viewport } from "./viewport";
import { WideTiles } from "./wide-tiles";

/** The warnings of steps would only distract from the tiles that are being aimed at, or from a flight. */
const warningsOf = ({ game, aimed, frame }: Scene): readonly Point[] =>
  aimed || frame?.vacant?.length ? [] : hurtingTiles(game);

export function tilesFor(scene: Scene, sheet: Sheet, legend: Legend): Tiles {
  const { game } = scene;
  const scenery = sheet.palette.sceneryOf(placeOf(game));
  if (game.content.edition.hasDice) return new Tiles(scenery);
  const Wide = legend.hasPictures ? PictureTiles : WideTiles;
  return new Wide(scenery, legend, game.view(), warningsOf(scene));
}

export function drawMap(
  { grid, palette }: Sheet,
  port: Viewport,
  scene: Scene,
  tiles: Tiles,
): Still {
  const { game, cursor, frame, targets = [] } = scene;
  const view = game.view();
  const { pane } = port;
  const blank = palette.code({ role: "text" });
  grid.paste(backdropOf(game, port, tiles, blank), pane);
  const map = new MapPane(grid, port, view, tiles);
  map.drawOnTerrain();
  if (frame) map.drawFrame(frame);
  for (const target of targets) map.drawTarget(target);
  if (cursor) map.drawTarget({ x: cursor.x, y: cursor.y, role: "key" });
  const still = { grid, pane, hero: port.cellOf(view.mario) };
  const iris = frame?.iris;
  if (iris) drawIris(still, iris, port.tile, blank);
  // He stands on a pipe at either end.
  if (iris?.on && iris.isEmpty) map.drawGroundOf(view.mario, iris.on.hero);
  return still;
}

function drawIris(
  { grid, pane, hero }: Still,
  { radius, on }: NonNullable<Frame["iris"]>,
  tile: Size,
  blank: string,
): void {
  const centre = on?.hero ?? hero;
  const source = on?.grid ?? grid;
  const shown = on?.pane ?? pane;
  // A cell is twice as high as it is wide.
  const shows = (x: number, y: number): boolean =>
    contains(shown, x - shown.x, y - shown.y) &&
    Math.hypot((x - centre.x) / 2, y - centre.y) < radius * tile.height;
  for (let y = pane.y; y < pane.y + pane.height; y++) {
    for (let x = pane.x; x < pane.x + pane.width; x++) {
      const at = y * source.width + x;
      const text = source.texts[at] ?? " ";
      // Both columns of a picture go by its first.
      if (shows(text === "" ? x - 1 : x, y)) grid.set(x, y, text, source.styles[at] ?? blank);
      else grid.set(x, y, " ", blank);
    }
  }
}
