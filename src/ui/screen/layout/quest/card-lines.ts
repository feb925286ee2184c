import type { Playthrough } from "../../../../playthrough/playthrough";
import { shorten, widthOf, wrap } from "../../../../support/cells";
import { roleOf } from "../../../colour/themes";
import type { CardLine } from "../../../wording/quest/card";
import type { MapGlyphs } from "../map/map-glyphs";
import type { Line, Span } from "../panel-lines";

/** Turns the lines of a card into rows, each line behind the glyph or the sprite of its kind. */
export class CardLines {
  constructor(
    private readonly game: Playthrough,
    private readonly glyphs: MapGlyphs,
  ) {}

  iconOf(kind: string | undefined): Span[] {
    const thing = kind === undefined ? undefined : this.game.content.findKind(kind)?.prototype;
    return thing ? [[`${this.glyphs.glyphOf(thing)} `, roleOf(thing.appearance)]] : [];
  }

  wrapped(lines: readonly CardLine[], width: number): Line[] {
    return lines.flatMap(({ text, icon, role = "text" }) => {
      const before = this.iconOf(icon);
      const indent = widthOf(before[0]?.[0] ?? "");
      return wrap(text, width - indent).map((row, index): Line => [
        ...(index === 0 ? before : [[" ".repeat(indent)] as const]),
        [row, role],
      ]);
    });
  }

  /** Fits lines into rows. The first stay whole for as long as each of the others still gets a row. */
  fitted(lines: readonly CardLine[], width: number, rows: number): Line[] {
    for (let whole = lines.length; ; whole--) {
      const [first, rest] = [lines.slice(0, whole), lines.slice(whole)];
      const all = [...this.wrapped(first, width), ...this.cut(rest, width)];
      if (all.length <= rows || whole === 0) return all.slice(0, rows);
    }
  }

  /** Gives each line one row, and cuts what does not fit. */
  cut(lines: readonly CardLine[], width: number): Line[] {
    return lines.map(({ text, icon, role = "text" }) => {
      const before = this.iconOf(icon);
      return [...before, [shorten(text, width - widthOf(before[0]?.[0] ?? "")), role]];
    });
  }
}
