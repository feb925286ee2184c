import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { CAREFUL } from "../../src/bot/search/evaluator";
import { Planner } from "../../src/bot/search/planner";
import { adventure } from "../../src/editions/adventure/adventure";
import { Playthrough } from "../../src/playthrough/playthrough";
import { checkRun } from "../../src/worlds/runs/check-run";
import { stopsOn } from "../../src/worlds/runs/itinerary";
import { LevelMaker } from "../../src/worlds/runs/levels";
import { readLevel } from "../../src/worlds/runs/read-level";
import { isRunText, readRun } from "../../src/worlds/runs/read-run";
import { readWorld } from "../../src/worlds/world-file";
import { runOf, SHORT_RUN } from "../adventure/run-support";
import { bundledWorld, seeds } from "../support/bundled";

const BUNDLED = readFileSync("maps/runs/adventure.toml", "utf8");
const WITHOUT_POOL = BUNDLED.replace(/^badge-pool = \[[^\]]*\]/m, "");

const piece = (name, keys, picture) =>
  `[[piece]]\nname = "${name}"\n${keys}\nmap = '''\n${picture.replaceAll(" ", "\n")}\n'''\n`;
const room = (name, keys = "", middle = "......") =>
  piece(name, keys, `?..... ...... ${middle} ...... .....?`);
const world = (levels, keys = "") => `[[world]]\nname = "Field"\n${keys}\nlevels = [${levels}]\n`;

/** Each finding as its severity, the text of the file from its place on, and its message. */
function check(text) {
  const lines = text.split("\n");
  const tell = (severity) => (fault) =>
    `${severity} at ${lines[fault.line - 1].slice(fault.column - 1)} | ${fault.message}`;
  const { errors, warnings } = checkRun(text);
  return [...errors.map(tell("error")), ...warnings.map(tell("warning"))];
}

function levelsOf(run, seed, exit = 0) {
  const maker = new LevelMaker(run, seed, {});
  return stopsOn(maker.itinerary, exit).map((stop) => maker.make(stop));
}
const digest = (sources) =>
  createHash("sha256")
    .update(sources.map(({ text }) => text).join())
    .digest("hex")
    .slice(0, 16);

function playToEnd(game) {
  while (!game.isOver && game.stepsPlayed < 300) game.step(new Planner(2, CAREFUL).choose(game).id);
  return game.view().outcome;
}

describe("what a seed gives", () => {
  /** The adventure with a copy of each of its kinds under a new name, listed first. */
  const grown = {
    ...adventure,
    kinds: [
      ...adventure.kinds.map((model, index) => {
        const name = `new-${model.id}`;
        const appearance = { glyph: String.fromCodePoint(0x430 + index) };
        const copy = {
          name,
          table: { ...model.table, name },
          make: (rules, variant) => ({
            ...model.make(rules, {
              kind: name,
              ...variant,
              appearance: { ...appearance, ...variant?.appearance },
            }),
            definition: copy,
          }),
        };
        return copy;
      }),
      ...adventure.kinds,
    ],
  };

  it.each([
    ["lists its badges", BUNDLED],
    ["lists no badges", WITHOUT_POOL],
  ])("is as in release 0.1.0 for a run that %s, whatever kinds are added", (_, text) => {
    for (const edition of [adventure, grown]) {
      const run = readRun(text, [edition]);
      expect(digest([...levelsOf(run, "1"), ...levelsOf(run, "2", 1)])).toBe("7476903d01abe691");
    }
  });

  it("plays alike when kinds are added", () => {
    expect(WITHOUT_POOL).not.toBe(BUNDLED);
    for (const level of levelsOf(readRun(BUNDLED), "1").slice(0, 4)) {
      const [game, other] = [adventure, grown].map(
        (edition) => new Playthrough(readWorld(level, [edition]), "1"),
      );
      for (let turn = 0; turn < 8 && !game.isOver; turn++) {
        const { id } = new Planner(1, CAREFUL).choose(game);
        expect(other.step(id)).toEqual(game.step(id));
        expect([other.choices(), other.sum()]).toEqual([game.choices(), game.sum()]);
      }
    }
  });

  it("is as in release 0.1.0 for a run with badges of its own", () => {
    const own = ["lucky", "wrench", "ice"].map((name) => `[kinds.${name}]\nlike = "vault-badge"\n`);
    const run = readRun(SHORT_RUN.replace("[shop]", `${own.join("")}[shop]`));
    expect(digest(seeds(8).flatMap((seed) => levelsOf(run, seed)))).toBe("0da3c2d4afe9e2ff");
  });

  it("leaves a run's own items their letters when items are added, even if none is left", () => {
    const names = [..."abcdefg"];
    const own = names.map((name) => `[kinds.${name}]\nlike = "super-mushroom"\n`).join("");
    for (const edition of [adventure, grown]) {
      const { content } = readRun(SHORT_RUN.replace("[shop]", `${own}[shop]`), [edition]);
      const letterOf = (name) => content.findKind(name).prototype.appearance.letter;
      expect([...names, "coin"].map(letterOf).join("")).toBe("0456789c");
    }
  });

  it("is as in release 0.1.0 for a generated world", () => {
    expect(digest(seeds(20).map((seed) => bundledWorld("random", seed).source))).toBe(
      "7ad3f949c4836b34",
    );
  });

  it("takes a shop's badges from the run's pool", () => {
    const text = SHORT_RUN.replace("[shop]", '[shop]\nbadge-pool = ["punt-badge", "hover-badge"]');
    const shop = levelsOf(readRun(text), "1")[1].text;
    expect(shop.match(/\w+-badge/g).toSorted()).toEqual(["hover-badge", "punt-badge"]);
  });

  it.each([
    ['"punt"', 'error at "punt"] | unknown badge "punt"; did you mean "punt-badge"?'],
    ['"punt-badge", "punt-badge"', 'error at "punt-badge"] | punt-badge is in the pool twice'],
  ])("refuses the pool %s", (pool, finding) => {
    expect(check(SHORT_RUN.replace("[shop]", `[shop]\nbadge-pool = [${pool}]`))).toEqual([finding]);
  });
});

describe("a rare piece", () => {
  const rare = (keys, picture) => piece("Rare", `weight = 1\n${keys}`, picture);
  const COMMON = SHORT_RUN.replace('role = "shop"', 'role = "shop"\nweight = 10000');
  const SHOP = 'role = "shop"';
  const withBoss = (text) =>
    text.replace('{ goals = ["escort"], clock = 60 }', '{ goals = ["boss"] }') +
    piece("Usual", 'role = "arena"\nweight = 10000', "....E m..M. ....E");

  it.each([
    [
      `${SHOP}\none-of = { 1 = ".m" }`,
      "...E m.1. ...E",
      /^error at 1\. \| the shop "Rare": two Marios/,
    ],
    [SHOP, "..#E m.#. ..#E", /^error at E \| the shop "Rare": .*no way leads to the flag/],
    [SHOP, "...E m.## ..#E", /^warning at E \| the shop "Rare": no way leads to this exit/],
    [`${SHOP}\none-of = { 1 = ".#", 2 = "#." }`, "..1E m.#. ..2E", /^error at E \| .*no way/],
    ['role = "arena"', "...E mM## ..#E", /^error at E \| the arena "Rare": .*no way/],
    [
      'one-of = { 1 = ".m" }',
      "?..... ...... ..1... ...... .....?",
      /^error at 1\.\.\. \| the room "Rare": two M/,
    ],
    ["", "?..... .###.. .#k#.. .###.. .....?", /^error at k#\.\. \| the room "Rare": .*this key/],
  ])("is checked with %j and the map %s", (keys, picture, finding) => {
    expect(check(withBoss(COMMON) + rare(keys, picture))).toEqual([expect.stringMatching(finding)]);
  });

  it("has each choice tried, where its mixes are too many", () => {
    const keys = `${SHOP}\none-of = { 1 = "._$%~", 2 = "._$%~", 3 = "._$%m" }`;
    expect(check(COMMON + rare(keys, "...E m123 ...E"))).toEqual([
      expect.stringMatching(/^error at 3 .*two Marios/),
      expect.stringMatching(/^warning at one-of .*more than 64 mixes/),
    ]);
  });

  it("still opens, and is named with its line when a game comes to it", () => {
    const text = SHORT_RUN.replace(SHOP, `${SHOP}\none-of = { 1 = "m" }`).replace("mO..", "mO1.");
    const run = readRun(text);
    const maker = new LevelMaker(run, "1", {});
    const line = text.split("\n").indexOf("mO1..") + 1;
    expect(() => readLevel(run, maker, maker.itinerary.stopAt([0]), [])).toThrow(
      `Shop cannot be played; line ${line} of the run's file: the shop "Counter": two Marios`,
    );
  });
});

describe("a first run file", () => {
  it.each([
    ["one level and one room", world("{}") + room("Lawn")],
    ["no spots", world('{ goals = "keys" }') + piece("Bare", "", "...... ".repeat(5).trim())],
    ["one prize", `[[prize]]\nlabel = "$1"\nitems = "coin"\n${world("{}, {}")}${room("Lawn")}`],
    [
      "a shop but no [shop]",
      world("{}", "shop = true") + room("Lawn") + piece("Hut", 'role = "shop"', "?.E mO. ..E"),
    ],
    [
      "two worlds to choose from, and no prize",
      world("{}") + world("{}") + world("{}", "instead = true") + room("Lawn"),
    ],
    [
      "the longest texts",
      `description = "${"d".repeat(400)}"\n` +
        world("{}, {}", `intro = "${"i".repeat(400)}"`).replace("Field", "n".repeat(100)) +
        room("Lawn"),
    ],
  ])("passes and can be won with %s", (_, text) => {
    expect([isRunText(text), check(text)]).toEqual([true, []]);
    const game = runOf(text);
    expect(game.view().timeLeft).toBeUndefined();
    expect(playToEnd(game)).toBe("won");
  });

  it.each([
    [
      world("{}") + room("Den", "", "..g..."),
      /^error at \[\[piece\]\] \| no room fits Field, not even "Den": it holds goomba, which no level meets/,
    ],
    [
      world("{}") + room("Lawn") + room("Den", "", "..g..."),
      /^warning at \[\[piece\]\] \| the room "Den" is never used: it holds goomba/,
    ],
    [
      world("{}") + room("Lawn") + room("Den", 'meets = "goomba"', "..g..."),
      /^warning .* is never used: it meets "goomba", and no level does/,
    ],
    [
      world('{ meets = "spiny" }, { goals = "sweep" }') +
        room("Den", "", "..S...") +
        room("First", 'meets = "spiny"', "..S..."),
      /^error .* no room fits Field 2 as a sweep, not even "Den": it holds spiny, and a sweep/,
    ],
    [world('{ meets = "goomba" }') + room("Lawn"), /^error at meets .* give a \[\[piece\]\] meets/],
    [world('{ goal = "key" }') + room("Lawn"), /^error at goal .* did you mean "goals"/],
    [world('{ clock = "9" }') + room("Lawn"), /^error at clock .*"clock" must be a whole number/],
    [world("3") + room("Lawn"), /^error at 3.*"levels" must be a table/],
    [world("{}"), /the key "piece" is missing/],
    [`${world("{}")}[[piece]]\n`, /^error at \[\[piece\]\] \| the key "map" is missing/],
    [world("{}") + room("Lawn", "", "..§..."), /^error at §\.\.\. \| unknown glyph/],
    [world("{}") + piece("Hut", "", "?.E mO. ..E"), /needs role = "arena" or "shop"/],
    [world("{}", 'fill = ".m"') + room("Lawn"), /^error at fill .*two Marios/],
    [
      `[[prize]]\nlabel = "x"\nitems = ["toad", "peach"]\n${world("{}")}${room("Lawn")}`,
      /^error at items .*two actors on one tile/,
    ],
    [
      `description = "${"d".repeat(401)}"\n${world("{}")}${room("Lawn")}`,
      /^error at description .*the limit of 400 characters/,
    ],
  ])("is told the cause and line of slip %#", (text, finding) => {
    expect([isRunText(text), check(text)]).toEqual([true, [expect.stringMatching(finding)]]);
  });

  it("is told the same cause when it is played without a check", () => {
    expect(() => runOf(world("{}") + room("Den", "", "..g..."))).toThrow(/^5:1: .*holds goomba/);
  });
});

it("passes and plays the run in the manual", () => {
  const [, text] = /```toml\n([^`]*)```/.exec(readFileSync("docs/run.md", "utf8"));
  expect([isRunText(text), check(text)]).toEqual([true, []]);
  expect(playToEnd(runOf(text))).toBe("won");
});

it("finds nothing in the bundled run", () => {
  expect(check(BUNDLED)).toEqual([]);
});
