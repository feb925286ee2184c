import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { playOut } from "../../src/bot/play";
import { runCommand } from "../../src/ui/lines/commands";
import { hintFor } from "../../src/ui/wording/choices/hints";
import { checkWorld } from "../../src/worlds/checker/check-world";
import { extended } from "../examples/edition";
import { inWords, TestGame } from "../support/play";
import { gamesOf, planFor, sourceOf } from "../support/random-worlds";

// No code outside test/examples knows these three kinds.

const world = (picture, rules) => ({ picture, options: { head: 'edition = "extended"', rules } });
const play = (picture, rules) => new TestGame(planFor(world(picture, rules), extended), "1");
const errors = (picture) =>
  checkWorld(sourceOf(world(picture)), { editions: [extended] }).errors.map(
    ({ message }) => message,
  );
const said = (game, line) => inWords(game, () => runCommand(line, game)).messages.join("\n");

describe("a ranged enemy", () => {
  const sure = { "lakitu.hit-chance": 1 };

  it("is forecast and told of", () => {
    const game = play("m...l", { ...sure, "mario.hp": 50 });
    expect(game.label("5")).toBe("Wait - RISK: the Lakitu could take up to 25 HP");
    expect(said(game, "look lakitu")).toContain("pelts for 25 (100%), from up to 4 tiles");
    expect(game.do("5").messages).toEqual(["Lakitu pelts Mario for 25 damage."]);
  });

  it("is dodged by the hint", () => {
    const game = play("m...l .....", { ...sure, "mario.hp": 25 });
    expect(game.do(hintFor(game).data.id).hp).toBe(25);
  });
});

describe("a timed power-up", () => {
  it("gives its own effect, through a save, for its turns", () => {
    const game = play("m~o.", { "feather.turns": 2 }).do("6 ee");
    expect(game.messages).toContain("Mario is winged for 2 turns: he flies over walls.");
    game.restore(JSON.parse(JSON.stringify(game.snapshot())));
    expect(game.do("6 6").messages).toEqual(["Mario is no longer winged."]);
    expect(game.ids).not.toContain("move:w");
  });

  it("is in help, and not in Toad's stock", () => {
    const game = play("mO");
    expect(said(game, "help")).toMatch(/^~ {2}feather +flight for 8 turns$[^]*e feather/m);
    expect(game.ids).not.toContain("buy:feather");
  });
});

describe("a blocking ground", () => {
  it("stops Mario, his travel and a blow from afar", () => {
    const game = play("mo$l");
    expect(() => game.do("6")).toThrow("boulder");
    expect(() => said(game, "travel coin")).toThrow("the boulder is in the way, 1 east");
    expect(game.harm("wait")).toBe(0);
  });

  it("stops the checker too, unless a feather is within reach", () => {
    expect([errors("m$okP"), errors("m$o~kP"), errors("m$~okP")]).toEqual([
      [expect.stringContaining("no way leads")],
      [expect.stringContaining("no way leads")],
      [],
    ]);
  });

  it("is walked round by the bot", () => {
    expect(playOut(play("mokP .o.. ...."), "wrench")).toHaveLength(6);
  });
});

it("puts all three into the fuzzers' worlds", () => {
  const pictures = fc.sample(gamesOf(extended), { seed: 1 }).map(({ picture }) => picture);
  expect([..."l~o"].filter((glyph) => pictures.join().includes(glyph))).toHaveLength(3);
});
