import type { Playthrough } from "../../../../playthrough/playthrough";
import { widthOf, wrap } from "../../../../support/cells";
import { roleOf } from "../../../colour/themes";
import type { CardLine } from "../../../wording/quest/card";
import type { MapGlyphs } from "../map/map-glyphs";
import type { Line, Span } from "../panel-lines";
import { fitted } from "../panel/entries";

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

  /** Keeps the first lines that fit whole, and names the key that shows the rest. */
  fitted(lines: readonly CardLine[], width: number, rows: number, key: string): Line[] {
    const entries = lines.map((line) => ({ lines: this.wrapped([line], width), count: 1 }));
    return fitted(entries, rows, key);
  }
}
