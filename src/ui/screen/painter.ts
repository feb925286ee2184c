import { Grid } from "./grid";
import { changeOfStyle } from "./style-change";

const CSI = "\x1b[";

/** What turns a terminal that shows one grid into one that shows another, in few bytes. */
export function paint(before: Grid | undefined, after: Grid): string {
  const { width, height } = after;
  const isFresh = before?.width !== width || before.height !== height;
  const shown = isFresh ? new Grid(after) : before;
  const pen = new Pen(width);
  if (isFresh) pen.erase("2J");

  // Cells are written style by style, because a change of style costs more than a move.
  const changes = new Map<string, number[]>();
  for (let y = 0; y < height; y++) {
    let changed: number[] = [];
    for (let cell = y * width; cell < (y + 1) * width; cell++) {
      if (shown.texts[cell] !== after.texts[cell] || shown.styles[cell] !== after.styles[cell])
        changed.push(cell);
    }
    if (changed.length === 0) continue;
    if (shown.rowsBeyondAscii.has(y) || after.rowsBeyondAscii.has(y)) {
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
  // Plain text first, because erasing has left the pen plain.
  for (const [style, cells] of [...changes].sort(([a], [b]) => a.length - b.length)) {
    for (const cell of cells) pen.put(cell, after.texts[cell] ?? " ", style, after);
  }
  return pen.bytes;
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
    const text = grid.texts[cell] ?? "";
    if (text !== "") pen.put(cell, text, grid.styles[cell] ?? "", grid);
  }
}

/** Knows where the cursor is and which style is on, and so what need not be sent. */
class Pen {
  bytes = "";
  private cell: number | undefined;
  private style: string | undefined;

  constructor(private readonly width: number) {}

  erase(what: string): void {
    this.use("");
    this.bytes += CSI + what;
  }

  put(cell: number, text: string, style: string, grid: Grid): void {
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
    this.bytes += texts.slice(from, cell).join("");
    return true;
  }

  private use(style: string): void {
    if (style !== this.style) this.bytes += `${CSI}${changeOfStyle(this.style, style)}m`;
    this.style = style;
  }
}
