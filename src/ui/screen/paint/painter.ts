import { Grid } from "./grid";
import { Pen } from "./pen";
import { changeOfStyle } from "./style-change";

/** So many cells that have become blank at a row's end. */
const WORTH_ERASING = 4;
/** More than a change of ink and weight, and less than one of background too. */
const PLAIN_COST = 14;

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
  // Cells are written style by style, because a change of style costs more than a move.
  const changes = new Map<string, number[]>();
  for (let y = 0; y < after.height; y++) {
    let changed = changesInRow(shown, after, y);
    if (changed.length === 0) continue;
    if (shown.unsureRows.has(y) || after.unsureRows.has(y)) {
      rewriteRow(pen, after, y);
      continue;
    }
    const end = endOfRow(after, y);
    if ((changed.at(-WORTH_ERASING) ?? -1) >= end) {
      pen.moveTo(end);
      pen.erase("K");
      changed = changed.filter((cell) => cell < end);
    }
    for (const cell of changed) {
      const style = after.styles[cell] ?? "";
      if (!changes.get(style)?.push(cell)) changes.set(style, [cell]);
    }
  }
  while (changes.size > 0) {
    const style = cheapestAfter(pen.style, changes.keys());
    for (const cell of changes.get(style) ?? []) pen.put(cell, after);
    changes.delete(style);
  }
}

function changesInRow(shown: Grid, { width, texts, styles }: Grid, y: number): number[] {
  const { texts: oldTexts, styles: oldStyles } = shown;
  const changed: number[] = [];
  for (let cell = y * width, end = cell + width; cell < end; cell++) {
    if (oldTexts[cell] !== texts[cell] || oldStyles[cell] !== styles[cell]) changed.push(cell);
  }
  return changed;
}

/** The style that takes the fewest bytes to change to. */
function cheapestAfter(present: string | undefined, styles: Iterable<string>): string {
  let cheapest = "";
  let least = Infinity;
  for (const style of styles) {
    if (style === present) return style;
    // Plain text is as cheap to come to at any time, and the dearest to go on from.
    const cost = style === "" ? PLAIN_COST : changeOfStyle(present, style).length;
    if (cost < least) [cheapest, least] = [style, cost];
  }
  return cheapest;
}

/** The cell from which a row is blank. */
function endOfRow({ width, texts, styles }: Grid, y: number): number {
  let end = (y + 1) * width;
  while (end > y * width && texts[end - 1] === " " && styles[end - 1] === "") end--;
  return end;
}

/**
 * Terminals disagree on how wide some characters are. Written afresh from left to right, with
 * each character's place spelt out, a row comes out in order whatever they think.
 */
function rewriteRow(pen: Pen, grid: Grid, y: number): void {
  const start = y * grid.width;
  pen.moveTo(start);
  pen.erase("2K");
  for (let cell = start; cell < start + grid.width; cell++) pen.put(cell, grid);
}
