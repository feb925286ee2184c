import type { Size } from "../../../../engine/geometry";
import { padded, shorten, widthOf, wrap } from "../../../../support/cells";
import type { Role } from "../../../colour/themes";
import { numberOf, type EntryAction, type Entry } from "../../../home/menu";
import type { MenuStack } from "../../../home/menu-stack";
import type { TilePicture } from "../../../sprites/tile";
import type { Cover } from "../../scene";
import { drawLogo, drawScenery } from "./home-art";
import { layOutMenu, type MenuLayout } from "./menu-layout";
import type { Canvas } from "../canvas";

const LONGEST_LABEL = 28;
const GAP = 2;
const REMOVE = " x ";
const LARGE_PICTURE: Size = { width: 4, height: 2 };

/** Names the key that a click on a row presses. No real key has such a name. */
export const pressOf = (action: EntryAction, index: number): string => `${action} ${index}`;

export function readPress(key: string): { action: EntryAction; index: number } | undefined {
  const [, action, index] = /^(choose|remove) (\d+)$/.exec(key) ?? [];
  return action
    ? { action: action === "remove" ? action : "choose", index: Number(index) }
    : undefined;
}

/** Draws the open menu, a page at a time, so that no row moves under the pointer. */
export class HomeCover implements Cover {
  constructor(
    readonly menus: MenuStack,
    private readonly top: number,
  ) {}

  draw(canvas: Canvas, body: Size): void {
    const { menu, selected, message } = this.menus;
    const { entries } = menu;
    const place = layOutMenu(menu, body);
    const { x, width, logo, rows, text } = place;
    drawScenery(canvas, body, x - 1, place.end);
    if (logo !== undefined) drawLogo(canvas, body, logo);
    if (entries.length === 0) {
      const top = Math.max(0, Math.min(this.top, text.length - rows));
      this.drawHeading(canvas, place, top, text.length);
      text.slice(top, top + rows).forEach((line, row) => canvas.text(x, place.y + row, line));
      if (message && !menu.question)
        canvas.text(x, place.y + Math.min(rows, text.length + 1), shorten(message, width), "good");
      return;
    }
    const first = selected - (selected % rows);
    const y = place.y + (text.length > 0 ? text.length + 1 : 0);
    this.drawHeading(canvas, place, first, entries.length);
    text.forEach((line, row) => canvas.text(x, place.y + row, line));
    this.drawEntries(canvas, { ...place, y }, first);
    const below = y + Math.min(rows, entries.length) + 1;
    // The selected entry's picture is shown again beside its description, at twice the size.
    const tile = pictureOn(canvas, entries[selected]);
    if (tile) canvas.grid.place({ x, y: below, ...LARGE_PICTURE, tile });
    const indent = tile ? LARGE_PICTURE.width + 1 : 0;
    wrap(message ?? entries[selected]?.about ?? "", width - indent)
      .slice(0, body.height - below)
      .forEach((line, row) =>
        canvas.text(
          x + indent,
          below + row,
          padded(line, width - indent),
          message ? "key" : "text",
        ),
      );
  }

  private drawHeading(canvas: Canvas, place: MenuLayout, first: number, total: number): void {
    const { x, width, heading, rows } = place;
    if (heading === undefined) return;
    canvas.text(x, heading, shorten(this.menus.menu.title, width), "treasure");
    canvas.text(x, heading + 1, "-".repeat(width), "faint");
    if (total <= rows) return;
    const range = ` ${first + 1} to ${Math.min(total, first + rows)} of ${total} `;
    const start = x + width - `PgUp${range}PgDn`.length;
    const after = canvas.button(start, heading, { key: "PgUp", label: "", presses: ["pad-9"] });
    canvas.button(canvas.text(after - 1, heading, range, "faint"), heading, {
      key: "PgDn",
      label: "",
      presses: ["pad-3"],
    });
  }

  private drawEntries(canvas: Canvas, { x, y, width, rows }: MenuLayout, first: number): void {
    const { menu, selected } = this.menus;
    const shown = menu.entries.slice(first, first + rows);
    const digits = numberOf(menu.entries.length - 1, menu).length;
    const indent = 2 + digits + GAP;
    const columns = columnsOf(shown, width - indent);
    shown.forEach((entry, row) => {
      const index = first + row;
      const { figure, label, notes = [] } = entry;
      const write = (left: number, words: string, role: Role): number =>
        canvas.text(x + left, y + row, words, role);
      if (figure) write(1 + digits, figure.glyph, figure.tone);
      else write(2, numberOf(index, menu).padStart(digits), "key");
      [label, ...notes].reduce((left, cell, column) => {
        const room = notes.length === 0 ? width - indent : (columns[column] ?? 0);
        write(left, shorten(cell, room), column === 0 ? "text" : "faint");
        return left + room + GAP;
      }, indent);
      if (index === selected) lightUp(canvas, x, y + row, write(0, ">", "key") + width - 1, "key");
      const tile = pictureOn(canvas, entry);
      if (tile) canvas.grid.place({ x: x + 1 + digits, y: y + row, width: 2, height: 1, tile });
      // The row gets its own remove button, because a pointer on its way to the footer's would
      // select other rows.
      if (index === selected && entry.remove) {
        const left = x + width - REMOVE.length;
        lightUp(canvas, left, y + row, canvas.text(left, y + row, REMOVE), "danger");
        canvas.hotspots.push({
          x: left,
          y: y + row,
          width: REMOVE.length,
          presses: [pressOf("remove", index)],
        });
      }
      canvas.hotspots.push({ x, y: y + row, width, presses: [pressOf("choose", index)] });
    });
  }
}

function pictureOn({ pictures }: Canvas, entry: Entry | undefined): TilePicture | undefined {
  const picture = entry?.picture;
  return pictures && (pictures.isForced || picture?.isUsual) ? picture?.tile : undefined;
}

export function lightUp(canvas: Canvas, start: number, y: number, end: number, role: Role): void {
  const { texts, width } = canvas.grid;
  for (let x = start; x < end; x++)
    canvas.glyph(x, y, texts[y * width + x] ?? " ", { role, isInverse: true });
}

/** Gives the widths of the label and of each note. The widest column shrinks until all fit. */
function columnsOf(entries: readonly Entry[], room: number): number[] {
  const widths: number[] = [];
  for (const { label, notes = [] } of entries) {
    if (notes.length === 0) continue;
    [shorten(label, LONGEST_LABEL), ...notes].forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, Math.min(room, widthOf(cell)));
    });
  }
  const button = entries.some(({ remove }) => remove) ? REMOVE.length + 1 : 0;
  const gaps = GAP * (widths.length - 1) + button;
  for (let over = widths.reduce((sum, some) => sum + some, gaps) - room; over > 0; over--) {
    const widest = Math.max(...widths);
    widths[widths.indexOf(widest)] = widest - 1;
  }
  return widths;
}
