import type { Size } from "../../engine/geometry";
import type { Playthrough } from "../../playthrough/playthrough";
import type { View } from "../../playthrough/view";
import { wrap } from "../../support/cells";
import { printable } from "../../support/user-text";
import { lookOf, type Palette } from "../colour/palette";
import { placeName } from "../wording/lessons";
import { goalText } from "../wording/sights/goals";
import { chiefFoes, foesOf, foeText } from "../wording/sights/intents";
import { stateText } from "../wording/sights/state";

const FEWEST_ROWS = 5;
const MOST_FOES = 6;
const GUTTER = "   ";
const NARROWEST_NOTES = 30;

/** What happened, the map, Mario's state and a menu. On a terminal the map is cut to fit. */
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
  const beside = isBeside ? notes.flatMap((note) => hanging(note, margin)) : [];
  for (const [row, note] of beside.entries())
    map[row] = (map[row] ?? " ".repeat(view.width)) + GUTTER + note;
  return ["", ...messages, ...map, ...state, ...below];
}

/** A line broken at spaces, with all but its start indented. */
export const hanging = (line: string, width: number): string[] =>
  wrap(line, Math.max(2, width - 2)).map((part, row) => (row > 0 ? `  ${part}` : part));

/** Without dice the seed changes nothing, and the goal is each world's own. */
function heading(game: Playthrough): string {
  const view = game.view();
  const { par } = game.plan;
  const rest = game.content.edition.hasDice
    ? [`Seed ${printable(game.seed)}`]
    : [...(par === undefined ? [] : [`Par ${par}`]), goalText(view)];
  return [`Turn ${view.turn}`, placeName(game), ...rest].join(" | ");
}

function foeLines(view: View): string[] {
  const told = chiefFoes(view, MOST_FOES);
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
      const look = lookOf(tile);
      const next = tiles[index + 1];
      run += tile.top.appearance.glyph;
      if (next && palette.code(lookOf(next)) === palette.code(look)) return;
      [line, run] = [line + palette.paint(look, run), ""];
    });
    return line;
  });
}
