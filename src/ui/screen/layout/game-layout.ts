import type { Point, Size } from "../../../engine/geometry";
import type { Keymap } from "../keys/keymap";
import type { Scene } from "../scene";
import { uiOf } from "../../editions/ui-of";
import { boardScene } from "./board-scene";
import { bossBar, bossIn } from "./boss-bar";
import { drawFinale, hasFinale } from "./finale";
import { drawMap } from "./map/draw-map";
import { MapGlyphs } from "./map/map-glyphs";
import { placeOf } from "./map/place";
import { Viewport } from "./map/viewport";
import { NO_MENU, type TurnMenu } from "./menu/turn-menu";
import { MessagePane } from "./message-pane";
import { PANEL, paneSize, type PaneSize } from "./map/pane-size";
import { drawPreviewHeading, drawPreviewPane } from "./preview-pane";
import type { Canvas } from "./canvas";
import { PictureGlyphs } from "./pictures/picture-glyphs";
import { drawPictureMap } from "./pictures/picture-map";
import { drawSidePanel } from "./panel/side-panel";
import { levelRegions, type Demands } from "./regions";
import { drawRoomPanel } from "./room/room-panel";
import { isCrowded, roomRegions } from "./room/room-regions";
import { isRoom, letterRoomPane } from "./room/room-size";
import type { Playthrough } from "../../../playthrough/playthrough";
import { verdictBanner } from "./quest/banner";
import type { ScreenLayout, Style } from "./lay-out";

export const glyphsFor = (game: Playthrough, { tiles }: Style, pictured?: PaneSize): MapGlyphs =>
  pictured ? new PictureGlyphs(game) : new MapGlyphs(game, tiles);

function menuOf(scene: Scene, keymap: Keymap, width: number, spareRows: number): TurnMenu {
  const { game, showsVerdict, hidesMenu } = scene;
  if (showsVerdict) return verdictBanner(game.view(), width);
  return hidesMenu ? NO_MENU : uiOf(game.content).screen.menu(scene, keymap, width, spareRows);
}

/** Draws the map, the panel, the messages and the menu. */
export function layOutGame(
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
  const demandsOf = ({ height: menuRows }: TurnMenu): Demands => ({
    wanted,
    zone: view,
    menuRows,
    messageRows: messages.rowsNeeded,
  });
  const usual = menuOf(
    { ...scene, isInRoom: inRoom },
    keymap,
    body.width,
    body.height - wanted.height - 4,
  );
  const mustShowAll =
    (scene.hidesMessages === true && !scene.tips?.length) ||
    (now.outcome !== "playing" && !scene.showsVerdict);
  // A long question, such as the list of leaps, takes the rows of the pad before those of a room.
  const needsPad = !mustShowAll || scene.aimed !== undefined;
  const menu = inRoom && !needsPad && isCrowded(body, demandsOf(usual), view) ? NO_MENU : usual;
  const demands = demandsOf(menu);
  const regions = inRoom
    ? roomRegions(body, demands, view, mustShowAll)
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
