import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PictureProbe } from "../../src/app/screen/picture-probe";
import { SeedRange } from "../../src/cli/simulation/seed-range";
import { adventure } from "../../src/editions/adventure/adventure";
import { Content } from "../../src/game/content/content";
import { parseScript } from "../../src/playthrough/script/parse-script";
import { readSeed } from "../../src/support/seed";
import { decodeKeys } from "../../src/ui/screen/keys/key-decoder";
import { checkWorld } from "../../src/worlds/checker/check-world";
import { readWorld } from "../../src/worlds/world-file";
import { mangled, NONSENSE, orOneMessage, scrap } from "../support/fuzzing";
import { worldText } from "../support/play";
import { holds, pick } from "../support/properties";
import { recorded, resumed } from "../support/recorded";
import { screenOf, USUAL } from "../support/screen";

const joined = (...pieces) =>
  fc
    .array(fc.oneof(scrap, ...pieces.map((it) => fc.constant(it))), { maxLength: 12, size: "max" })
    .map((all) => all.join(""));

describe("any input gives a result or one message:", () => {
  it("a legend's options, under any goal and bonus", () => {
    const ids = new Content(adventure).kinds.map(({ id }) => id);
    const id = fc.constantFrom(...ids);
    const namesOf = (all) => fc.constantFrom(...all.map(({ name }) => name));
    const entry = fc.oneof(
      fc.tuple(id),
      fc.tuple(id, fc.record({ trait: namesOf(adventure.traits) })),
      fc.tuple(id, fc.record({ wave: fc.constantFrom(0, 1, 2, 1e9, "1") })),
      fc.tuple(fc.constant("nest"), fc.record({ breeds: id })),
      fc.tuple(
        fc.constant("goomba"),
        fc.record({ wave: fc.nat(3), trait: namesOf(adventure.traits) }),
      ),
    );
    const mario = fc.tuple(
      fc.constant("mario"),
      fc.record({ wears: fc.array(id, { maxLength: 1 }) }),
    );
    const legend = fc.record({ 1: entry, m: mario }, { requiredKeys: ["1"] });
    const worlds = fc.tuple(legend, namesOf(adventure.goals), namesOf(adventure.bonuses));
    holds(1000, worlds, ([legend, goal, bonus]) => {
      const head = `edition = "adventure"\ngoal = "${goal}"\nbonus = "${bonus}"`;
      const source = { syntax: "toml", text: worldText("m.1.:1 O.a.C>", { head, legend }) };
      const { errors, warnings } = checkWorld(source);
      expect(JSON.stringify([errors, warnings])).not.toMatch(NONSENSE);
      if (!orOneMessage(() => readWorld(source))) return expect(errors).not.toEqual([]);
      const { game, file } = recorded(source);
      for (const number of [0, 1, 2, 3]) pick(game, number);
      game.saveSnapshot();
      expect(resumed(file.text).sum()).toBe(game.sum());
      expect(screenOf(game).text()).not.toMatch(NONSENSE);
    });
  });

  it("a sprite", () => {
    const good = "....rrrrkkkk....\n".repeat(16);
    const retouched = fc
      .tuple(fc.nat(good.length), fc.string({ maxLength: 1 }))
      .map(([at, put]) => good.slice(0, at) + put + good.slice(at + 1));
    holds(300, fc.oneof(mangled(good), retouched), (sprite) => {
      const imp = `[kinds.imp]\nlike = "goomba"\nglyph = "1"\nsprite = '''\n${sprite}'''`;
      const text = `edition = "adventure"\n${imp}\n[[zone]]\nmap = "m..1"`;
      const { game } = orOneMessage(() => recorded({ syntax: "toml", text })) ?? {};
      if (!game) return;
      const shown = screenOf(game, { cell: { width: 8, height: 16 } });
      expect(shown.text()).not.toMatch(NONSENSE);
    });
  });

  it.each([
    `map quest\nseed-json "a\\tb"\nhero luigi\nrank 2\nlevel 3\nchoose:1\nexpect offer road`,
    `| edition = "adventure"\n| [[zone]]\n| map = "m.g"\nwait x2\nexpect event moved\nexpect at 0,0`,
    `wait\nexpect charges >= 1\nexpect badge vault\nexpect level 1\nexpect refused leap:e`,
  ])("the script %j", (good) => {
    expect(parseScript(good).instructions).not.toEqual([]);
    holds(1000, mangled(good), (text) => orOneMessage(() => parseScript(text)));
  });

  it("a list of seeds", () => {
    holds(2000, joined(..."0179,,", "..", "..", "999999", "9007199254740991", "pear"), (text) => {
      const range = orOneMessage(() => new SeedRange(text));
      if (!range) return;
      const seeds = range.slice(range.length - 3, range.length + 3);
      expect(seeds).toHaveLength(Math.min(3, range.length));
      expect(seeds.map(readSeed)).toEqual(seeds);
    });
  });
});

it("no answer of a terminal is a key, or gives a cell of an absurd size", () => {
  const body = fc.stringMatching(/^[ -~]{0,20}$/);
  const number = fc.oneof(fc.nat(40), fc.nat(2000), fc.constantFrom("", "9".repeat(400)));
  const answer = fc.oneof(
    fc.array(number).map((numbers) => `\x1b[?${numbers.join(";")}c`),
    fc.tuple(fc.constantFrom(4, 6), number, number).map((it) => `\x1b[${it.join(";")}t`),
    fc
      .tuple(fc.constantFrom("P>|", "P>|kitty", "_G", "_Gi=31;OK"), body)
      .map((it) => `\x1b${it.join("")}\x1b\\`),
  );
  holds(1000, fc.tuple(fc.array(answer), fc.integer({ min: 1, max: 40 })), ([answers, size]) => {
    const cells = [];
    const terminal = { size: USUAL, write: () => undefined };
    const probe = new PictureProbe(
      terminal,
      () => 0,
      ({ cell }) => cell && cells.push(cell),
    );
    probe.askOnce();
    const stream = `${answers.join("")}\x1b[?62;4c`;
    let rest = "";
    for (let at = 0; at < stream.length; at += size) {
      const decoded = decodeKeys(rest + stream.slice(at, at + size));
      expect(decoded.inputs).toEqual([]);
      for (const text of decoded.answers ?? []) probe.take(text);
      rest = decoded.rest;
    }
    expect(rest).toBe("");
    for (const { width, height } of cells)
      expect(width >= 4 && width <= 100 && height >= 4 && height <= 400).toBe(true);
  });
});
