import { UNDER_PICTURE, type Box, type Grid } from "./grid";
import { changeOfStyle } from "./style-change";

const CSI = "\x1b[";

const repeated = (count: number, final: string): string =>
  `${CSI}${count > 1 ? count : ""}${final}`;
const shorter = (one: string, other: string): string => (other.length < one.length ? other : one);
const isOneColumn = (text: string): boolean => text.length === 1 && text <= "~";

/**
 * Collects the text and escape codes for a terminal. It tracks the cursor and the current style, so
 * that it can leave out codes that would change nothing.
 */
export class AnsiWriter {
  style: string | undefined;
  private bytes = "";
  private cell: number | undefined;

  constructor(private readonly width: number) {}

  /** Returns what has been written since the last call. */
  take(): string {
    const { bytes } = this;
    this.bytes = "";
    return bytes;
  }

  erase(what: string): void {
    this.setStyle("");
    this.bytes += CSI + what;
  }

  eraseBox({ x, y, width, height }: Box): void {
    for (let row = y; row < y + height; row++) {
      this.moveTo(row * this.width + x);
      this.erase(`${width}X`);
    }
  }

  /** Adds a command for a picture. Terminals differ on where that leaves the cursor. */
  send(command: string): void {
    this.bytes += command;
    this.cell = undefined;
  }

  put(cell: number, grid: Grid): void {
    const text = grid.texts[cell] ?? "";
    // The second column of a wide character has no text of its own.
    if (text === "") return;
    this.setStyle(grid.styles[cell] ?? "");
    // An old terminal draws an emoji one column wide, so the second column is cleared first.
    if (grid.texts[cell + 1] === "") this.write(cell + 1, " ", grid);
    this.write(cell, text === UNDER_PICTURE ? " " : text, grid);
  }

  moveTo(cell: number): void {
    const { width } = this;
    const x = cell % width;
    const y = (cell - x) / width;
    let move = `${CSI}${y + 1}${x > 0 ? `;${x + 1}` : ""}H`;
    if (this.cell !== undefined) {
      const across = x - (this.cell % width);
      const down = y - Math.floor(this.cell / width);
      const step =
        across > 0
          ? repeated(across, "C")
          : across > -4
            ? "\b".repeat(-across)
            : repeated(-across, "D");
      // A line feed or a vertical tab would be shorter, but may return the carriage as well.
      const vertical = down === 0 ? "" : repeated(Math.abs(down), down < 0 ? "A" : "B");
      move = shorter(move, vertical + shorter(step, x === 0 ? "\r" : repeated(x + 1, "G")));
    }
    this.bytes += move;
    this.cell = cell;
  }

  private write(cell: number, text: string, grid: Grid): void {
    if (cell !== this.cell && !this.writeUpTo(cell, grid)) this.moveTo(cell);
    this.bytes += text;
    this.cell = isOneColumn(text) && (cell + 1) % this.width !== 0 ? cell + 1 : undefined;
  }

  /**
   * Advances the cursor by rewriting up to three cells, which is shorter than a cursor move.
   * Returns false if those cells are not plain characters in the current style.
   */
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

  private setStyle(style: string): void {
    if (style !== this.style) this.bytes += `${CSI}${changeOfStyle(this.style, style)}m`;
    this.style = style;
  }
}
