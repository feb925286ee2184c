import type { Size } from "../../engine/geometry";
import type { Playthrough } from "../../playthrough/playthrough";
import type { View } from "../../playthrough/view";
import { cellStyleOf, type Palette } from "../colour/palette";
import { placeName } from "../wording/lessons";
import { mostUrgentFoes, foesOf, foeText } from "../wording/descriptions/intents";
import { stateText } from "../wording/descriptions/state";
import { hangingIndent } from "../wording/table";
import { uiOf } from "../editions/ui-of";

const FEWEST_ROWS = 5;
const MOST_FOES = 6;
const GUTTER = "   ";
const NARROWEST_NOTES = 30;

/**
 * Gives the messages, the map, Mario's state and the menu as lines. On a terminal the map is cut to
 * fit.
 */
export function plainFrame(
  game: Playthrough,
  parts: { messages: readonly string[]; below?: readonly string[] },
  palette: Palette,
  window?: Size,
): string[] {
  const view = game.view();
  const { messages, below = [] } = parts;
  const notes = foeLines(view);
  const margin = window ? window.width - 1 - view.width - GUTTER.length : 0;
  const isBeside = margin >= NARROWEST_NOTES;
  const state = [...(isBeside ? [] : notes), heading(game), stateText(view)];
  const text = [...messages, ...state, ...below];
  const room = window && {
    width: window.width,
    height:
      window.height -
      1 -
      text.reduce((rows, line) => rows + Math.ceil((line.length || 1) / window.width), 0),
  };
  const map = mapLines(view, palette, room);
  const beside = isBeside ? notes.flatMap((note) => hangingIndent(note, margin)) : [];
  for (const [row, note] of beside.entries())
    map[row] = (map[row] ?? " ".repeat(view.width)) + GUTTER + note;
  return ["", ...messages, ...map, ...state, ...below];
}

function heading(game: Playthrough): string {
  const facts = uiOf(game.content).lines.headingFacts(game);
  return [`Turn ${game.view().turn}`, placeName(game), ...facts].join(" | ");
}

function foeLines(view: View): string[] {
  const told = mostUrgentFoes(view, MOST_FOES);
  const more = foesOf(view).length - told.length;
  return [
    ...told.map((foe) => `${foe.actor.appearance.glyph} ${foeText(foe, view)}`),
    ...(more > 0 ? [`and ${more} more`] : []),
  ];
}

function mapLines(view: View, palette: Palette, room: Size = view): string[] {
  if (palette.isPlain && room === view) return view.rows();
  const span = (centre: number, wanted: number, whole: number): number[] => {
    const length = Math.min(whole, Math.max(wanted, FEWEST_ROWS));
    const start = Math.max(0, Math.min(centre - Math.floor(length / 2), whole - length));
    return Array.from({ length }, (_, offset) => start + offset);
  };
  const columns = span(view.mario.x, room.width, view.width);
  return span(view.mario.y, room.height, view.height).map((y) => {
    let [line, run] = ["", ""];
    const tiles = columns.map((x) => view.tileAt({ x, y }));
    tiles.forEach((tile, index) => {
      const look = cellStyleOf(tile);
      const next = tiles[index + 1];
      run += tile.top.appearance.glyph;
      if (next && palette.code(cellStyleOf(next)) === palette.code(look)) return;
      [line, run] = [line + palette.paint(look, run), ""];
    });
    return line;
  });
}
