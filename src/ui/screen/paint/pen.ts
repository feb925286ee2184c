import type { Grid } from "./grid";
import { changeOfStyle } from "./style-change";

const CSI = "\x1b[";

const times = (count: number, final: string): string => `${CSI}${count > 1 ? count : ""}${final}`;
const shorter = (one: string, other: string): string => (other.length < one.length ? other : one);
const isOneColumn = (text: string): boolean => text.length === 1 && text <= "~";

/** Knows where the cursor is and which style is on, and so what need not be sent. */
export class Pen {
  style: string | undefined;
  private bytes = "";
  private cell: number | undefined;

  constructor(private readonly width: number) {}

  /** Hands over what has been written since the last call. */
  take(): string {
    const { bytes } = this;
    this.bytes = "";
    return bytes;
  }

  erase(what: string): void {
    this.use("");
    this.bytes += CSI + what;
  }

  put(cell: number, grid: Grid): void {
    const text = grid.texts[cell] ?? "";
    // The second column of a wide character.
    if (text === "") return;
    this.use(grid.styles[cell] ?? "");
    // A terminal whose widths are older than emoji leaves that column as it was.
    if (grid.texts[cell + 1] === "") this.write(cell + 1, " ", grid);
    this.write(cell, text, grid);
  }

  moveTo(cell: number): void {
    const { width } = this;
    const x = cell % width;
    const y = (cell - x) / width;
    let way = `${CSI}${y + 1}${x > 0 ? `;${x + 1}` : ""}H`;
    if (this.cell !== undefined) {
      const across = x - (this.cell % width);
      const down = y - Math.floor(this.cell / width);
      const step =
        across > 0 ? times(across, "C") : across > -4 ? "\b".repeat(-across) : times(-across, "D");
      // A line feed or a vertical tab would be shorter, but may return the carriage as well.
      const upright = down === 0 ? "" : times(Math.abs(down), down < 0 ? "A" : "B");
      way = shorter(way, upright + shorter(step, x === 0 ? "\r" : times(x + 1, "G")));
    }
    this.bytes += way;
    this.cell = cell;
  }

  private write(cell: number, text: string, grid: Grid): void {
    if (cell !== this.cell && !this.writeUpTo(cell, grid)) this.moveTo(cell);
    this.bytes += text;
    this.cell = isOneColumn(text) && (cell + 1) % this.width !== 0 ? cell + 1 : undefined;
  }

  /** A few cells in the style that is on are shorter to write again than to step over. */
  private writeUpTo(cell: number, { texts, styles }: Grid): boolean {
    const from = this.cell;
    if (from === undefined || cell < from || cell - from > Math.min(3, cell % this.width))
      return false;
    let passed = "";
    for (let at = from; at < cell; at++) {
      const text = texts[at] ?? "";
      if (styles[at] !== this.style || !isOneColumn(text)) return false;
      passed += text;
    }
    this.bytes += passed;
    return true;
  }

  private use(style: string): void {
    if (style !== this.style) this.bytes += `${CSI}${changeOfStyle(this.style, style)}m`;
    this.style = style;
  }
}
