import type { TextFigure } from "./figures";

/**
 * Fits a figure to a block of cells. One that only repeats its glyph fills the block, and any other
 * stands in the middle of its floor.
 */
export function grownTo(figure: TextFigure, width: number, height: number): readonly string[] {
  const [top, bottom] = figure;
  if (height <= figure.length) return figure;
  const isPattern = /^[@ ]+$/.test(top + bottom);
  const margin = " ".repeat((width - top.length) >> 1);
  const grown = (row: string): string =>
    isPattern ? row.padEnd(width, row.slice(1)) : (margin + row).padEnd(width);
  return Array.from({ length: height }, (_, down) =>
    grown((isPattern ? figure[down % figure.length] : figure[down - height + figure.length]) ?? ""),
  );
}
