import { expect, it } from "vitest";
import { adventure } from "../../src/editions/adventure/adventure";
import { defineEnemy } from "../../src/editions/adventure/enemies/define-enemy";
import { TacticalEnemy } from "../../src/editions/adventure/enemies/tactical-enemy";
import { Content } from "../../src/game/content/content";
import { Status } from "../../src/game/status";
import { findByName } from "../../src/playthrough/travel/destinations";
import { FaultList } from "../../src/support/toml/fault-list";
import { readLegend } from "../../src/worlds/reading/legend";
import { readWorld } from "../../src/worlds/world-file";
import { adventureText } from "../adventure/support";
import { TestGame } from "../support/play";

// A world that was written for the first release must play the same, whatever kinds have come since.

const enemy = (id, glyph, capabilities = []) =>
  defineEnemy(TacticalEnemy, { id, glyph, name: id, about: "", capabilities, behaviors: () => [] });

const first = {
  ...adventure,
  kinds: adventure.kinds.filter(({ id }) => adventure.originalKinds.has(id)),
};
const later = {
  ...adventure,
  kinds: [enemy("gem", "ä"), ...adventure.kinds, enemy("twin", "g", [Status.SharesGlyph])],
};
const laterKinds = later.kinds.filter((kind) => !first.kinds.includes(kind));

const play = (edition, picture, options) =>
  new TestGame(
    readWorld({ syntax: "toml", text: adventureText(picture, options) }, [edition]),
    "1",
  );

it("still has every original kind", () => {
  expect(first.kinds.length + 1).toBe(adventure.originalKinds.size);
});

it("leaves each original glyph its meaning, and takes none that a run keeps for itself", () => {
  const meaningsIn = (edition) => {
    const own = { content: new Content(edition), glyphs: new Map() };
    const { meanings } = readLegend(undefined, own, new FaultList(() => ({ line: 1, column: 1 })));
    const kinds = [...meanings].map(([glyph, { terrain, contents }]) => {
      const { ground, actor, items = [] } = contents ?? {};
      return [glyph, [terrain.kind, ground?.id, actor?.id, ...items.map(({ id }) => id)]];
    });
    return Object.fromEntries(kinds);
  };
  expect(meaningsIn(later)).toMatchObject(meaningsIn(first));
  expect(Object.keys(meaningsIn(later)).filter((glyph) => /[1-9]/.test(glyph))).toEqual([]);
});

it("places a variant through the legend", () => {
  const { actors } = play(later, "m.g1", { legend: { 1: "twin" } }).view();
  expect(actors.map(({ kind }) => kind)).toEqual(["goomba", "twin"]);
});

it.each(laterKinds)("lets a world keep the id and the glyph of $id", ({ id, glyph }) => {
  const kinds = [
    ["apple", { like: "super-mushroom", price: 1 }],
    [id, { like: "super-mushroom", price: 1, glyph }],
  ];
  const factsIn = (edition) => {
    const game = play(edition, `Om${glyph}`, { kinds }).do("move:e");
    const own = game.content.kinds.slice(-2);
    return [own.map((kind) => [kind.id, kind.prototype.appearance.letter]), game.snapshot()];
  };
  expect(factsIn(later)).toEqual(factsIn(first));
});

it("finds a world's kind by a word that has since become an id", () => {
  const game = play(later, "m.1", { kinds: { "big-gem": { like: "coin", glyph: "1" } } });
  expect(findByName("gem", game.view())).toHaveLength(1);
});
