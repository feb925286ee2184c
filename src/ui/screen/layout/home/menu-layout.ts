import type { Size } from "../../../../engine/geometry";
import { wrap } from "../../../../support/cells";
import type { Menu } from "../../../home/menu";
import { logoRows, sceneryRows } from "./home-art";

const WIDTH = { usual: 56, wide: 78, widest: 110 };
/** The scenery needs this many columns, on both sides together. */
const MARGINS = 24;
const ABOUT_ROWS = 2;
/** The answer to a question, and a refusal under it. */
const ANSWER_ROWS = 6;
const HEADING_ROWS = 2;
const FRONT_ROWS = 10;
/** With this many rows to spare, the logo shows above every menu and not only the first. */
const ROWS_FOR_LOGO = 8;

export interface MenuLayout {
  readonly x: number;
  readonly width: number;
  /** The row of the logo, if there is room for it. */
  readonly logo: number | undefined;
  readonly heading: number | undefined;
  /** The row where the text begins. The entries follow it. */
  readonly y: number;
  readonly text: readonly string[];
  /** The number of entries that show at once. In a menu without entries, it counts rows of text. */
  readonly rows: number;
  /** The first free row under the menu. */
  readonly end: number;
}

/** Works out where a menu's parts go. */
export function layOutMenu(menu: Menu, body: Size): MenuLayout {
  const { isMain, entries } = menu;
  const width = widthFor(menu, body);
  const text = (menu.text ?? []).flatMap((line) => wrap(line, width));
  const sky = body.height - sceneryRows(body);
  const name = logoRows(body) + 1;
  const spare = sky - name - FRONT_ROWS - 1 - ABOUT_ROWS;
  const logo = spare >= (isMain ? 0 : ROWS_FOR_LOGO) ? Math.ceil(spare / 4) : undefined;
  const top =
    logo === undefined ? Number(spare >= 0) : logo + name + Number(spare >= ROWS_FOR_LOGO);
  const heading = isMain && logo !== undefined ? undefined : top;
  const y = heading === undefined ? top : top + HEADING_ROWS;
  const besides = entries.length === 0 ? 0 : text.length + Number(text.length > 0) + 1 + ABOUT_ROWS;
  const rows = Math.max(1, sky - y - besides);
  const answer = menu.question ? ANSWER_ROWS : 0;
  const end = y + besides + Math.min(rows, entries.length || text.length) + answer;
  return { x: Math.floor((body.width - width) / 2), width, logo, heading, y, text, rows, end };
}

/** A table of text may take the whole of a narrow window. */
function widthFor({ isWide, entries }: Menu, { width }: Size): number {
  const isAllText = entries.length === 0;
  const wide = Math.min(
    WIDTH.widest,
    Math.max(WIDTH.wide + 2 * Number(isAllText), width - MARGINS),
  );
  return Math.min(isWide ? wide : WIDTH.usual, isAllText ? width : width - 2);
}
