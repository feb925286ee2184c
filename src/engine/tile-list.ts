import { readingOrder, type Point } from "./geometry";

/** Pending changes may outnumber the tiles by this much, so a list that nobody reads stays small. */
const SLACK = 64;

/** The tiles that pass a test, in reading order. Only those that have changed are tested again. */
export class TileList<T extends Point> {
  private sorted: readonly T[] = [];
  private changed: T[] = [];

  constructor(private readonly belongs: (tile: T) => boolean) {}

  /** A change makes a new list, so it is safe to loop over. */
  get tiles(): readonly T[] {
    return this.changed.length > 0 ? this.catchUp() : this.sorted;
  }

  noteChange(tile: T): void {
    if (this.changed.push(tile) > this.sorted.length + SLACK) this.catchUp();
  }

  private catchUp(): readonly T[] {
    this.sorted = mergeTiles(this.sorted, this.changed.sort(readingOrder), this.belongs);
    this.changed = [];
    return this.sorted;
  }
}

/** Merges two lists in reading order, without doubles. A tile of the second stays only if it passes. */
export function mergeTiles<T extends Point>(
  first: readonly T[],
  second: readonly T[],
  passes?: (tile: T) => boolean,
): T[] {
  const all: T[] = [];
  let next = 0;
  let last: T | undefined;
  for (const tile of second) {
    if (tile === last) continue;
    last = tile;
    for (; next < first.length; next++) {
      const other = first[next] ?? tile;
      if (readingOrder(other, tile) > 0) break;
      if (other !== tile) all.push(other);
    }
    if (!passes || passes(tile)) all.push(tile);
  }
  for (let rest = first[next]; rest; rest = first[++next]) all.push(rest);
  return all;
}
