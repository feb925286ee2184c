import { contains, type Size } from "../../../../engine/geometry";
import type { AnimationFrame, MapSnapshot } from "../../motion/frame";
import type { Scene } from "../../scene";
import type { Canvas } from "../canvas";
import { backdropOf } from "./backdrop";
import { MapPane } from "./map-pane";
import type { Tiles } from "./tiles";
import type { Viewport } from "./viewport";

export function drawMap(
  { grid, palette }: Canvas,
  port: Viewport,
  scene: Scene,
  tiles: Tiles,
): MapSnapshot {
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
  // Mario stands on a pipe at both ends of a warp, so the pipe shows while he is inside it.
  if (iris?.on && iris.isEmpty) map.drawGroundOf(view.mario, iris.on.hero);
  return still;
}

function drawIris(
  { grid, pane, hero }: MapSnapshot,
  { radius, on }: NonNullable<AnimationFrame["iris"]>,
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
      // An emoji fills two columns, and its first column decides whether both show.
      if (shows(text === "" ? x - 1 : x, y)) grid.set(x, y, text, source.styles[at] ?? blank);
      else grid.set(x, y, " ", blank);
    }
  }
}
