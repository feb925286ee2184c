import type { Point, Size } from "../../../engine/geometry";
import { wrap } from "../../../support/cells";
import type { Palette } from "../../colour/palette";
import type { Grid } from "../paint/grid";
import type { Keymap } from "../keys/keymap";
import type { MapSnapshot } from "../motion/frame";
import type { BareScene, Scene } from "../scene";
import { uiOf } from "../../editions/ui-of";
import { bossBar, bossIn } from "./boss-bar";
import { drawFinale, hasFinale } from "./finale";
import { drawMap } from "./map/draw-map";
import { Legend } from "./map/legend";
import { placeOf } from "./map/place";
import { Viewport } from "./map/viewport";
import { MessagePane } from "./message-pane";
import { PANEL, paneSize } from "./map/pane-size";
import { drawPage } from "./page";
import { flow, Sheet, type Hotspot } from "./sheet";
import { drawSidePanel } from "./panel/side-panel";
import type { TileSet } from "./map/tile-sets";

const SMALLEST: Size = { width: 64, height: 20 };

export interface Style {
  readonly palette: Palette;
  readonly keymap: Keymap;
  readonly tiles?: TileSet | undefined;
}

export interface Layout {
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
  scene: Scene | BareScene,
  size: Size,
  style: Style,
  previous?: Point,
): Layout {
  const sheet = new Sheet(size, style.palette);
  if (isTooSmall(size)) {
    const note = `The window is too small. The game needs ${SMALLEST.width}x${SMALLEST.height}.`;
    wrap(note, Math.max(2, size.width)).forEach((line, y) => sheet.text(0, y, line));
    return sheet;
  }
  const footer = flow(scene.footer, size.width);
  const body = { width: size.width, height: size.height - footer.length };
  sheet.buttons(0, body.height, footer);
  if (scene.page) drawPage(sheet, scene.page, body);
  else if (!("game" in scene)) scene.cover.draw(sheet, body);
  else if (scene.cover) scene.cover.draw(sheet, body);
  else return layOutGame(sheet, scene, body, style, previous);
  return { grid: sheet.grid, hotspots: sheet.hotspots, origin: previous };
}

function layOutGame(
  sheet: Sheet,
  scene: Scene,
  body: Size,
  style: Style,
  previous?: Point,
): Layout {
  const { game } = scene;
  const view = game.view();
  const { screen } = uiOf(game.content);
  const keymap = style.keymap.in(game.content.edition);
  const legend = new Legend(game, style.tiles);
  const tiles = screen.tiles(scene, sheet.palette.mapStylesFor(placeOf(game)), legend);
  const wanted = paneSize(view, sheet.grid, tiles.columns);
  const messages = new MessagePane(scene, legend, keymap, body.width, body.height - PANEL.shortest);
  const menu = screen.menu(scene, keymap, body.width, body.height - wanted.height - 4);

  // The menu always gets all its rows, and the messages come next. The map shrinks to make room for
  // both.
  const below = Math.max(7, menu.height + Math.max(2, messages.needed));
  const widest = body.width - PANEL.narrowest - 1;
  const pane = {
    x: 0,
    y: 0,
    width: Math.min(wanted.width, widest - (widest % tiles.columns)),
    height: Math.max(
      Math.min(PANEL.shortest, body.height - menu.height - 1),
      Math.min(wanted.height, body.height - below),
    ),
  };
  messages.draw(sheet, pane.height, body.height - pane.height - menu.height);
  menu.draw(sheet, body.height - menu.height);
  const width = Math.min(PANEL.widest, body.width - pane.width - 1);
  const panel = { ...pane, x: pane.width + 1, width };
  const { grid, hotspots } = sheet;
  const { cursor, frame } = scene;
  // The look command brings the map back after a win.
  if (hasFinale(view) && !cursor) {
    drawFinale(sheet, pane, view, frame?.progress);
    drawSidePanel(sheet, panel, game, legend, []);
    return { grid, hotspots, origin: previous };
  }

  const focus = (scene.followsCursor ? cursor : undefined) ?? view.mario;
  const port = new Viewport(pane, wanted.tile, view, focus, previous);
  const map = drawMap(sheet, port, scene, tiles);
  // A boss's health bar goes above the map if a row is free, and otherwise into the panel.
  const boss = bossIn(view);
  const isOverMap = port.box.y > pane.y;
  const bars = boss ? [bossBar(boss, isOverMap ? pane.width - 2 : width, frame?.progress)] : [];
  for (const bar of isOverMap ? bars : []) sheet.banner(pane, bar);
  drawSidePanel(sheet, panel, game, legend, isOverMap ? [] : bars);
  return { grid, hotspots, map, origin: port.origin, tileUnder: (cell) => port.tileUnder(cell) };
}
