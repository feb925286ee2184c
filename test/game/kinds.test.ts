import { describe, expect, it } from "vitest";
import { EDITIONS } from "../../src/editions/editions";
import { Content } from "../../src/game/content/content";
import { Status } from "../../src/game/status";

describe.each(EDITIONS)("in $name", (edition) => {
  const looks = new Content(edition).kinds.map(({ prototype }) => prototype.appearance);
  const glyphsOf = (areBadges) =>
    new Content(edition).kinds
      .filter(({ prototype }) => !prototype.hasCapability(Status.SharesGlyph))
      .filter(({ prototype }) => prototype.hasCapability(Status.Badge) === areBadges)
      .map(({ prototype }) => prototype.appearance.glyph);

  it.each([
    ["name", [edition.hero, ...edition.kinds].map(({ id }) => id)],
    ["glyph, but for badges and variants", [...glyphsOf(false), ...new Set(glyphsOf(true))]],
    ["letter", looks.flatMap(({ letter }) => letter ?? [])],
  ])("no two kinds share a %s", (_what, values) => {
    expect(values).toEqual([...new Set(values)]);
  });
});
