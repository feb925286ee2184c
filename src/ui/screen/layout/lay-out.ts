import type { Point, Size } from "../../../engine/geometry";
import { wrap } from "../../../support/cells";
import type { Palette } from "../../colour/palette";
import type { Grid } from "../paint/grid";
import type { Keymap } from "../keys/keymap";
import type { MapSnapshot } from "../motion/frame";
import type { MenuScene, Scene } from "../scene";
import { uiOf } from "../../editions/ui-of";
import { boardScene } from "./board-scene";
import { bossBar, bossIn } from "./boss-bar";
import { drawFinale, hasFinale } from "./finale";
import { drawMap } from "./map/draw-map";
import { MapGlyphs } from "./map/map-glyphs";
import { placeOf } from "./map/place";
import { Viewport } from "./map/viewport";
import { NO_MENU } from "./menu/turn-menu";
import { MessagePane } from "./message-pane";
import { PANEL, paneSize, type PaneSize } from "./map/pane-size";
import { drawPage } from "./page";
import { drawPreviewHeading, drawPreviewPane } from "./preview-pane";
import { wrapButtons, Canvas, type Hotspot } from "./canvas";
import { placeIcons } from "./pictures/icons";
import { PictureGlyphs } from "./pictures/picture-glyphs";
import { drawPictureMap } from "./pictures/picture-map";
import { hasMenuPictures, picturePane, type Window } from "./pictures/picture-size";
import { drawSidePanel } from "./panel/side-panel";
import { levelRegions } from "./regions";
import { drawRoomPanel } from "./room/room-panel";
import { roomRegions } from "./room/room-regions";
import { isRoom, letterRoomPane } from "./room/room-size";
import type { TileSet } from "./map/tile-sets";
import type { Playthrough } from "../../../playthrough/playthrough";
import { drawPick } from "./quest/pick-screen";
import { verdictBanner } from "./quest/banner";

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
    drawPick(canvas, body, pick, scene, glyphsFor(scene.game, style, pictured));
  }
  return { grid: canvas.grid, hotspots: canvas.hotspots, origin: previous };
}

const glyphsFor = (game: Playthrough, { tiles }: Style, pictured?: PaneSize): MapGlyphs =>
  pictured ? new PictureGlyphs(game) : new MapGlyphs(game, tiles);

function layOutGame(
  canvas: Canvas,
  scene: Scene,
  body: Size,
  style: Style,
  pictured: PaneSize | undefined,
  previous?: Point,
): ScreenLayout {
  const { preview } = scene;
  const board = boardScene(scene);
  const { game } = board;
  const view = game.view();
  const now = scene.game.view();
  const { screen } = uiOf(game.content);
  const keymap = style.keymap.forEdition(game.content.edition);
  const glyphs = glyphsFor(game, style, pictured);
  const tiles = screen.tiles(board, canvas.palette.mapStylesFor(placeOf(game)), glyphs);
  const inRoom = isRoom(game);
  const drawPanel = inRoom ? drawRoomPanel : drawSidePanel;
  const wanted =
    pictured ??
    (inRoom
      ? letterRoomPane(canvas.grid, glyphs.hasEmoji)
      : paneSize(view, canvas.grid, tiles.columns));
  const messages = new MessagePane(scene, glyphs, keymap, body.width, body.height - PANEL.shortest);
  const menu = scene.hidesMenu
    ? scene.showsVerdict
      ? verdictBanner(view, body.width)
      : NO_MENU
    : screen.menu(scene, keymap, body.width, body.height - wanted.height - 4);

  const demands = { wanted, zone: view, menuRows: menu.height, messageRows: messages.rowsNeeded };
  const regions = inRoom
    ? roomRegions(body, demands, view)
    : levelRegions(body, demands, tiles.columns, pictured !== undefined);
  const { pane, panel, text } = regions;
  // A list of choices stays, since the pointer is on it.
  if (preview && !scene.choices) drawPreviewPane(canvas, text, preview, scene);
  else messages.draw(canvas, text.y, text.height);
  menu.draw(canvas, body.height - menu.height);
  const { grid, hotspots } = canvas;
  const { cursor, frame } = board;
  // The look command brings the map back after a win.
  if (hasFinale(now) && !cursor) {
    drawFinale(canvas, pane, view, frame?.progress);
    drawPanel(canvas, panel, game, glyphs, keymap, []);
    return { grid, hotspots, origin: previous };
  }

  const focus = (scene.followsCursor ? cursor : undefined) ?? now.mario;
  const port = new Viewport(regions.map, wanted.tile, regions.extent, focus, previous);
  const map = pictured
    ? drawPictureMap(grid, port, board, tiles.hurting)
    : drawMap(canvas, port, board, tiles);
  // A boss's health bar goes above the map if a row is free, and otherwise into the panel.
  const boss = bossIn(view);
  const isOverMap = port.box.y > pane.y;
  const bars = boss
    ? [bossBar(boss, isOverMap ? pane.width - 2 : panel.width, frame?.progress)]
    : [];
  for (const bar of isOverMap ? bars : []) canvas.banner(pane, bar);
  drawPanel(canvas, panel, game, glyphs, keymap, isOverMap ? [] : bars);
  if (preview) drawPreviewHeading(canvas, panel, preview);
  return { grid, hotspots, map, origin: port.origin, tileUnder: (cell) => port.tileUnder(cell) };
}
