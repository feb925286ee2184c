import { expect, it } from "vitest";
import { ALL_KINDS, ITEM_KINDS } from "../../src/game/kinds";

it.each([
  ["name", ALL_KINDS.map(({ name }) => name)],
  ["glyph", ALL_KINDS.map(({ specimen }) => specimen.appearance.glyph)],
  ["letter", ITEM_KINDS.flatMap(({ specimen }) => specimen.letter ?? [])],
])("no two kinds share a %s", (_what, values) => {
  expect(values).toEqual([...new Set(values)]);
});
