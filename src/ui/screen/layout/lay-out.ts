import { contains, type Point, type Size } from "../../../engine/geometry";
import { wrap } from "../../../support/cells";
import type { Palette } from "../../colour/palette";
import type { Grid } from "../grid";
import type { Keymap } from "../keymap";
import type { Page, Scene } from "../scene";
import { drawMap } from "./map-pane";
import { MenuPane, type Menu } from "./menu-pane";
import { MessagePane } from "./message-pane";
import { flow, Sheet, type Hotspot } from "./sheet";
import { drawSidePanel } from "./side-panel";
import { TacticsMenu } from "./tactics-menu";
import type { TileSet } from "./tile-sets";
import { tilesFor } from "./tiles";

const SMALLEST: Size = { width: 64, height: 20 };
/** What the map gets at 80x24, and keeps in a smaller zone so that nothing else moves. */
const USUAL_MAP: Size = { width: 56, height: 16 };
/** The same for wide tiles: 24 of them. A tall window gives more rows, for the panel's list of enemies. */
const tacticsMap = ({ height }: Size): Size => ({
  width: 48,
  height: Math.min(22, Math.max(14, height - 12)),
});
const PANEL = { narrowest: 23, widest: 32, shortest: 8 };

export interface Style {
  readonly palette: Palette;
  readonly keymap: Keymap;
  readonly tiles?: TileSet | undefined;
}

export interface Layout {
  readonly grid: Grid;
  readonly hotspots: readonly Hotspot[];
  /** The tile in the map's top left cell. Given back to `layOut`, it keeps the map still. */
  readonly origin?: Point | undefined;
  tileUnder?(cell: Point): Point | undefined;
}

export const isTooSmall = ({ width, height }: Size): boolean =>
  width < SMALLEST.width || height < SMALLEST.height;

/** A pure function from what is to be shown to the cells that show it. */
export function layOut(scene: Scene, size: Size, style: Style, previous?: Point): Layout {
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
  const { edition } = game.content;
  const keymap = style.keymap.in(edition);
  const tiles = tilesFor(scene);
  const usual = edition.hasDice ? USUAL_MAP : tacticsMap(sheet.grid);
  const wantedRows = Math.max(usual.height, view.height);
  const messages = new MessagePane(scene, body.width, body.height - PANEL.shortest);
  const menu: Menu = edition.hasDice
    ? new MenuPane(game.menu(), keymap, body.width, body.height - wantedRows - 4)
    : new TacticsMenu(game.menu(), view, keymap, body.width, scene.aimed);

  // The menu is always whole. Messages come next, and the map gives way to both.
  const below = Math.max(7, menu.height + Math.max(2, messages.needed));
  const widest = body.width - PANEL.narrowest - 1;
  const map = {
    x: 0,
    y: 0,
    width: Math.min(
      Math.max(usual.width, view.width * tiles.columns),
      widest - (widest % tiles.columns),
    ),
    height: Math.max(
      Math.min(PANEL.shortest, body.height - menu.height - 1),
      Math.min(wantedRows, body.height - below),
    ),
  };
  const origin = drawMap(sheet, map, scene, tiles, previous);
  const panelWidth = Math.min(PANEL.widest, body.width - map.width - 1);
  drawSidePanel(sheet, { ...map, x: map.width + 1, width: panelWidth }, game);
  messages.draw(sheet, map.height, body.height - map.height - menu.height);
  menu.draw(sheet, body.height - menu.height);

  const tileUnder = ({ x, y }: Point): Point | undefined => {
    const tile = { x: origin.x + Math.floor(x / tiles.columns), y: origin.y + y };
    return contains(map, x, y) && contains(view, tile.x, tile.y) ? tile : undefined;
  };
  return { grid: sheet.grid, hotspots: sheet.hotspots, origin, tileUnder };
}

/** A page's lines as they wrap in a window, and how many of them show at once. */
export function pageRows(
  lines: readonly string[],
  { width, height }: Size,
): { rows: string[]; shown: number } {
  return {
    rows: lines.flatMap((line) => wrap(line, Math.max(2, width))),
    shown: Math.max(1, height - 2),
  };
}

function drawPage(sheet: Sheet, { title, lines, top }: Page, body: Size): void {
  const { rows, shown } = pageRows(lines, sheet.grid);
  const first = Math.max(0, Math.min(top, rows.length - shown));
  const last = Math.min(rows.length, first + shown, first + body.height - 1);
  const end = sheet.text(0, 0, title, "key");
  if (rows.length > shown)
    sheet.text(end + 2, 0, `lines ${first + 1} to ${last} of ${rows.length}`, "faint");
  rows.slice(first, last).forEach((row, index) => sheet.text(0, index + 1, row));
}
