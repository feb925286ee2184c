import type { Point, Size } from "./geometry";

interface Drawn extends Size {
  readonly grounds: readonly { readonly appearance: { readonly glyph: string } }[];
}

interface Row {
  readonly text: string;
  /** Where each tile's glyph begins, and then the end. One may take two UTF-16 units. */
  readonly starts: readonly number[];
}

/** A terrain as text, so that a frame costs only the tiles that differ from it. */
export class Backdrop {
  private static readonly known = new WeakMap<Drawn, Backdrop>();
  private readonly rows: readonly Row[];

  /** All games and copies on one terrain share it. */
  static of(terrain: Drawn): Backdrop {
    let backdrop = Backdrop.known.get(terrain);
    if (!backdrop) Backdrop.known.set(terrain, (backdrop = new Backdrop(terrain)));
    return backdrop;
  }

  private constructor({ width, height, grounds }: Drawn) {
    this.rows = Array.from({ length: height }, (_, y) => {
      const glyphs = grounds.slice(y * width, (y + 1) * width).map((it) => it.appearance.glyph);
      let end = 0;
      return { text: glyphs.join(""), starts: [0, ...glyphs.map(({ length }) => (end += length))] };
    });
  }

  /** The rows, with some tiles drawn over them. Those come in reading order. */
  with<T extends Point>(tiles: readonly T[], glyphOf: (tile: T) => string): string[] {
    let next = 0;
    return this.rows.map(({ text, starts }, y) => {
      if (tiles[next]?.y !== y) return text;
      let row = "";
      let from: number | undefined = 0;
      for (let tile = tiles[next]; tile?.y === y; tile = tiles[++next]) {
        row += text.slice(from, starts[tile.x]) + glyphOf(tile);
        from = starts[tile.x + 1];
      }
      return row + text.slice(from);
    });
  }
}
