import type { Point, Size } from "./geometry";

interface Drawn extends Size {
  readonly grounds: readonly { readonly appearance: { readonly glyph: string } }[];
}

interface Row {
  readonly text: string;
  /** The offset of each glyph, and then the row's length. A glyph may take two UTF-16 units. */
  readonly starts: readonly number[];
}

/** Caches a terrain's glyphs as text, so that drawing a map costs only the tiles that differ from it. */
export class TerrainText {
  private static readonly known = new WeakMap<Drawn, TerrainText>();
  private readonly rows: readonly Row[];

  /** All games and copies on one terrain share one instance. */
  static of(terrain: Drawn): TerrainText {
    let text = TerrainText.known.get(terrain);
    if (!text) TerrainText.known.set(terrain, (text = new TerrainText(terrain)));
    return text;
  }

  private constructor({ width, height, grounds }: Drawn) {
    this.rows = Array.from({ length: height }, (_, y) => {
      const glyphs = grounds.slice(y * width, (y + 1) * width).map((it) => it.appearance.glyph);
      let end = 0;
      return { text: glyphs.join(""), starts: [0, ...glyphs.map(({ length }) => (end += length))] };
    });
  }

  /** Draws some tiles over the rows. The tiles must be in reading order. */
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
