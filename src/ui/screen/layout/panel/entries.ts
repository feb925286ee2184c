import type { Line } from "../panel-lines";

/** A list shows an entry whole or not at all. It stands for `count` things. */
export interface PanelEntry {
  readonly lines: readonly Line[];
  readonly count: number;
  /** The same on more rows, if `lines` had to abridge a name. */
  readonly inFull?: readonly Line[] | undefined;
}

export const keyLine = (key: string, what: string): Line => [
  ["Press ", "faint"],
  [key, "key"],
  [` for ${what}`, "faint"],
];

export const rowsOf = (entries: readonly PanelEntry[]): number =>
  entries.flatMap(({ lines }) => lines).length;

/** Keeps the first entries that fit whole, and names the key that shows the rest. */
export function fitted(entries: readonly PanelEntry[], rows: number, key: string): Line[] {
  const spare = rows - rowsOf(entries);
  if (spare >= 0) {
    // Each spare row lets one more name stand whole.
    const widened = entries.filter(({ inFull }) => inFull).slice(0, spare);
    return entries.flatMap((entry) => (widened.includes(entry) && entry.inFull) || entry.lines);
  }
  const firstCut = entries.findIndex((_, last) => rowsOf(entries.slice(0, last + 1)) >= rows);
  const left = entries.slice(firstCut).reduce((sum, { count }) => sum + count, 0);
  const more = keyLine(key, `${left} more`);
  return [...entries.slice(0, firstCut).flatMap(({ lines }) => lines), more].slice(0, rows);
}
