import { widthOf, wrap } from "../../support/cells";

/** Pads each cell so that the columns line up. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column] ?? "")), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => cell + " ".repeat((widths[column] ?? 0) - widthOf(cell)))
      .join("  ")
      .trimEnd(),
  );
}

/** Wraps a line at spaces, and indents every row but the first. */
export const hangingIndent = (line: string, width: number): string[] =>
  wrap(line, Math.max(2, width - 2)).map((part, row) => (row > 0 ? `  ${part}` : part));
