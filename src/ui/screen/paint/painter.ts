import { Grid, UNDER_PICTURE } from "./grid";
import { AnsiWriter } from "./ansi-writer";
import type { PicturePainter } from "./picture-painter";
import { changeOfStyle } from "./style-change";

/** Erasing the rest of a row is shorter than writing spaces, from this many blanked cells on. */
const MIN_CELLS_TO_ERASE = 4;
/**
 * The cost given to unstyled text. It is above that of changing the foreground and the weight, and
 * below that of changing the background too.
 */
const PLAIN_COST = 14;

/**
 * Keeps a terminal up to date. It remembers the last grid, and sends only the cells that differ.
 */
export class Painter {
  private shown: Grid | undefined;
  private writer: AnsiWriter | undefined;

  constructor(private readonly pictures?: PicturePainter) {}

  /** Returns a short run of bytes that turns the last grid into this one. */
  paint(grid: Grid): string {
    const { shown, pictures } = this;
    const isResized = shown?.width !== grid.width || shown.height !== grid.height;
    const isFresh = isResized || pictures?.isFull === true;
    const writer = isFresh || !this.writer ? new AnsiWriter(grid.width) : this.writer;
    if (isFresh) {
      writer.send(pictures?.clear() ?? "");
      writer.erase("2J");
    }
    const paintText = (): number[] => patch(writer, isFresh ? new Grid(grid) : shown, grid);
    if (pictures) pictures.paint(writer, grid, paintText);
    else paintText();
    this.shown = grid;
    this.writer = writer;
    const bytes = writer.take();
    return pictures && bytes !== "" && grid.pictures.length > 0 ? inOneFrame(bytes) : bytes;
  }
}

/** A terminal that knows this mode shows nothing until the end, so a replaced tile cannot blink. */
const inOneFrame = (bytes: string): string => `\x1b[?2026h${bytes}\x1b[?2026l`;

/** Writes the cells that differ, and returns the rows that it had to erase whole. */
function patch(writer: AnsiWriter, shown: Grid, after: Grid): number[] {
  const erased: number[] = [];
  // Cells are written style by style, because a change of style costs more than a move.
  const changes = new Map<string, number[]>();
  for (let y = 0; y < after.height; y++) {
    let changed = changesInRow(shown, after, y);
    if (changed.length === 0) continue;
    if (shown.rowsOfUncertainWidth.has(y) || after.rowsOfUncertainWidth.has(y)) {
      rewriteRow(writer, after, y);
      erased.push(y);
      continue;
    }
    const end = endOfRow(after, y);
    if ((changed.at(-MIN_CELLS_TO_ERASE) ?? -1) >= end) {
      writer.moveTo(end);
      writer.erase("K");
      changed = changed.filter((cell) => cell < end);
    }
    for (const cell of changed) {
      const style = after.styles[cell] ?? "";
      if (!changes.get(style)?.push(cell)) changes.set(style, [cell]);
    }
  }
  while (changes.size > 0) {
    const style = cheapestAfter(writer.style, changes.keys());
    for (const cell of changes.get(style) ?? []) writer.put(cell, after);
    changes.delete(style);
  }
  return erased;
}

function changesInRow(shown: Grid, { width, texts, styles }: Grid, y: number): number[] {
  const { texts: oldTexts, styles: oldStyles } = shown;
  const changed: number[] = [];
  for (let cell = y * width, end = cell + width; cell < end; cell++) {
    // No style shows under a picture, and writing the cell again would erase a sixel picture.
    const isRestyled = oldStyles[cell] !== styles[cell] && texts[cell] !== UNDER_PICTURE;
    if (oldTexts[cell] !== texts[cell] || isRestyled) changed.push(cell);
  }
  return changed;
}

/** Returns the style that takes the fewest bytes to change to. */
function cheapestAfter(present: string | undefined, styles: Iterable<string>): string {
  let cheapest = "";
  let least = Infinity;
  for (const style of styles) {
    if (style === present) return style;
    // Unstyled text is put off, since changing to it is always cheap and changing from it never is.
    const cost = style === "" ? PLAIN_COST : changeOfStyle(present, style).length;
    if (cost < least) [cheapest, least] = [style, cost];
  }
  return cheapest;
}

/** Returns the index of the cell from which a row is blank. */
function endOfRow({ width, texts, styles }: Grid, y: number): number {
  let end = (y + 1) * width;
  while (end > y * width && texts[end - 1] === " " && styles[end - 1] === "") end--;
  return end;
}

/**
 * Rewrites a whole row from left to right, and positions the cursor after each unusual character.
 * The row then comes out in order even if the terminal disagrees about a character's width.
 */
function rewriteRow(writer: AnsiWriter, grid: Grid, y: number): void {
  const start = y * grid.width;
  writer.moveTo(start);
  writer.erase("2K");
  for (let cell = start; cell < start + grid.width; cell++) writer.put(cell, grid);
}
