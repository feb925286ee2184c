import { isAscii } from "../../support/cells";
import { Grid } from "./grid";
import { changeOfStyle } from "./style-change";

const CSI = "\x1b[";

/** Keeps a terminal up to date. It remembers what that shows, where its cursor is and which style is on. */
export class Painter {
  private shown: Grid | undefined;
  private pen: Pen | undefined;

  /** What turns the last grid into this one, in few bytes. */
  paint(grid: Grid): string {
    const { shown } = this;
    const isFresh = shown?.width !== grid.width || shown.height !== grid.height;
    if (isFresh || !this.pen) this.pen = new Pen(grid.width);
    if (isFresh) this.pen.erase("2J");
    patch(this.pen, isFresh ? new Grid(grid) : shown, grid);
    this.shown = grid;
    return this.pen.take();
  }
}

function patch(pen: Pen, shown: Grid, after: Grid): void {
  const { width, height } = after;
  // Cells are written style by style, because a change of style costs more than a move.
  const changes = new Map<string, number[]>();
  for (let y = 0; y < height; y++) {
    let changed: number[] = [];
    for (let cell = y * width; cell < (y + 1) * width; cell++) {
      if (shown.texts[cell] !== after.texts[cell] || shown.styles[cell] !== after.styles[cell])
        changed.push(cell);
    }
    if (changed.length === 0) continue;
    if (shown.unsureRows.has(y) || after.unsureRows.has(y)) {
      rewriteRow(pen, after, y);
      continue;
    }
    const end = endOfRow(after, y);
    if (changed.filter((cell) => cell >= end).length > 3) {
      pen.moveTo(end);
      pen.erase("K");
      changed = changed.filter((cell) => cell < end);
    }
    for (const cell of changed) listOf(changes, after.styles[cell] ?? "").push(cell);
  }
  // First the style that is on, and then the plainer before the richer, which only add to them.
  const rank = (style: string): number => (style === pen.style ? -1 : style.length);
  for (const [style, cells] of [...changes].sort(([a], [b]) => rank(a) - rank(b))) {
    for (const cell of cells) pen.put(cell, after.texts[cell] ?? " ", style, after);
  }
}

/** The cell from which a row is blank. */
function endOfRow({ width, texts, styles }: Grid, y: number): number {
  let end = (y + 1) * width;
  while (end > y * width && texts[end - 1] === " " && styles[end - 1] === "") end--;
  return end;
}

function listOf(lists: Map<string, number[]>, key: string): number[] {
  const list = lists.get(key) ?? [];
  lists.set(key, list);
  return list;
}

/**
 * Terminals disagree on how wide some characters are. Written afresh from left to right, with
 * each character's place spelt out, a row comes out in order whatever they think.
 */
function rewriteRow(pen: Pen, grid: Grid, y: number): void {
  const start = y * grid.width;
  pen.moveTo(start);
  pen.erase("2K");
  for (let cell = start; cell < start + grid.width; cell++) {
    pen.put(cell, grid.texts[cell] ?? "", grid.styles[cell] ?? "", grid);
  }
}

/** Knows where the cursor is and which style is on, and so what need not be sent. */
class Pen {
  style: string | undefined;
  private bytes = "";
  private cell: number | undefined;

  constructor(private readonly width: number) {}

  take(): string {
    const { bytes } = this;
    this.bytes = "";
    return bytes;
  }

  erase(what: string): void {
    this.use("");
    this.bytes += CSI + what;
  }

  put(cell: number, text: string, style: string, grid: Grid): void {
    // The second column of a wide character.
    if (text === "") return;
    this.use(style);
    if (!this.writeUpTo(cell, grid)) this.moveTo(cell);
    this.bytes += text;
    const isSure = text.length === 1 && text <= "~" && (cell + 1) % this.width !== 0;
    this.cell = isSure ? cell + 1 : undefined;
  }

  moveTo(cell: number): void {
    const { width } = this;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const times = (count: number, final: string): string =>
      `${CSI}${count > 1 ? count : ""}${final}`;
    const ways = [`${CSI}${y + 1}${x > 0 ? `;${x + 1}` : ""}H`];
    if (this.cell !== undefined) {
      const [across, down] = [x - (this.cell % width), y - Math.floor(this.cell / width)];
      const sideways =
        across > 0 ? times(across, "C") : across > -4 ? "\b".repeat(-across) : times(-across, "D");
      // A line feed or a vertical tab would be shorter, but may return the carriage as well.
      const upright = down === 0 ? "" : times(Math.abs(down), down < 0 ? "A" : "B");
      ways.push(
        upright + sideways,
        upright + times(x + 1, "G"),
        ...(x === 0 ? [`${upright}\r`] : []),
      );
    }
    this.bytes += ways.reduce((best, way) => (way.length < best.length ? way : best));
    this.cell = cell;
  }

  /** A few cells in the style that is on are shorter to write again than to step over. */
  private writeUpTo(cell: number, { texts, styles }: Grid): boolean {
    const from = this.cell;
    if (from === undefined || cell < from || cell - from > Math.min(3, cell % this.width))
      return false;
    if (styles.slice(from, cell).some((style) => style !== this.style)) return false;
    const passed = texts.slice(from, cell).join("");
    if (passed.length !== cell - from || !isAscii(passed)) return false;
    this.bytes += passed;
    return true;
  }

  private use(style: string): void {
    if (style !== this.style) this.bytes += `${CSI}${changeOfStyle(this.style, style)}m`;
    this.style = style;
  }
}
