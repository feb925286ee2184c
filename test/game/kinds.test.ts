import { describe, expect, it } from "vitest";
import { EDITIONS } from "../../src/editions/editions";
import { Content } from "../../src/game/content/content";

describe.each(EDITIONS)("in $name", (edition) => {
  const looks = new Content(edition).kinds.map(({ specimen }) => specimen.appearance);

  it.each([
    ["name", [edition.hero, ...edition.kinds].map(({ name }) => name)],
    ["glyph", looks.map(({ glyph }) => glyph)],
    ["letter", looks.flatMap(({ letter }) => letter ?? [])],
  ])("no two kinds share a %s", (_what, values) => {
    expect(values).toEqual([...new Set(values)]);
  });
});
