import type { Point, Size } from "../../../engine/geometry";
import { wrap } from "../../../support/cells";
import type { Palette } from "../../colour/palette";
import type { Grid } from "../paint/grid";
import type { Keymap } from "../keys/keymap";
import type { MapSnapshot } from "../motion/frame";
import type { MenuScene, Scene } from "../scene";
import { type PaneSize } from "./map/pane-size";
import { drawPage } from "./page";
import { wrapButtons, Canvas, type Hotspot } from "./canvas";
import { placeIcons } from "./pictures/icons";
import { hasMenuPictures, picturePane, type Window } from "./pictures/picture-size";
import type { TileSet } from "./map/tile-sets";
import { drawPick } from "./quest/pick-screen";
import { glyphsFor, layOutGame } from "./game-layout";

const SMALLEST: Size = { width: 64, height: 20 };

export interface Style {
  readonly palette: Palette;
  readonly keymap: Keymap;
  readonly tiles?: TileSet | undefined;
  /** Whether the settings let the screen use pictures, if the terminal can draw them. */
  readonly allowsPictures?: boolean;
}

export interface ScreenLayout {
  readonly grid: Grid;
  readonly hotspots: readonly Hotspot[];
  /**
   * The tile in the map's top left cell. Passing it to the next `layOut` keeps the map from
   * scrolling.
   */
  readonly origin?: Point | undefined;
  readonly map?: MapSnapshot;
  tileUnder?(cell: Point): Point | undefined;
}

export const isTooSmall = ({ width, height }: Size): boolean =>
  width < SMALLEST.width || height < SMALLEST.height;

/** Turns a scene into the cells that show it. This is a pure function. */
export function layOut(
  scene: Scene | MenuScene,
  window: Window,
  style: Style,
  previous?: Point,
): ScreenLayout {
  const game = "game" in scene ? scene.game : undefined;
  const pane = game && picturePane(game, window);
  const pictures = pane || (!game && hasMenuPictures(window)) ? window.pictures : undefined;
  const layout = layOutOn(
    new Canvas(window, style.palette, pictures),
    scene,
    style,
    pane,
    previous,
  );
  if (game) placeIcons(layout.grid, game, pane !== undefined);
  return layout;
}

function layOutOn(
  canvas: Canvas,
  scene: Scene | MenuScene,
  style: Style,
  pictured: PaneSize | undefined,
  previous?: Point,
): ScreenLayout {
  const size = canvas.grid;
  if (isTooSmall(size)) {
    const note = `The window is too small. The game needs ${SMALLEST.width}x${SMALLEST.height}.`;
    wrap(note, Math.max(2, size.width)).forEach((line, y) => canvas.text(0, y, line));
    return canvas;
  }
  const footer = wrapButtons(scene.footer, size.width);
  const body = { width: size.width, height: size.height - footer.length };
  canvas.buttons(0, body.height, footer);
  if (scene.page) drawPage(canvas, scene.page, body);
  else if (!("game" in scene)) scene.cover.draw(canvas, body);
  else if (scene.cover) scene.cover.draw(canvas, body);
  else {
    const { pick } = scene.game.view();
    if (!pick) return layOutGame(canvas, scene, body, style, pictured, previous);
    drawPick(canvas, body, pick, scene, glyphsFor(scene.game, style, pictured), style.keymap);
  }
  return { grid: canvas.grid, hotspots: canvas.hotspots, origin: previous };
}
