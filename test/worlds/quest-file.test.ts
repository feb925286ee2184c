import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { playOut } from "../../src/bot/play";
import { readGame } from "../../src/playthrough/game-source";
import { Playthrough } from "../../src/playthrough/playthrough";
import { startsSafely } from "../../src/playthrough/safe-start";
import { LIMITS } from "../../src/support/limits";
import { checkQuest } from "../../src/worlds/quests/checker/check-quest";
import { isQuestText, readQuest } from "../../src/worlds/quests/file/read-quest";
import { roomAtStop, tour } from "../../src/worlds/quests/tour";
import { isRunText } from "../../src/worlds/runs/read-run";
import { readWorld } from "../../src/worlds/world-file";
import { SMALL_QUEST } from "../support/small-quest";

const check = (text) => checkQuest(text, startsSafely);
const gameOf = (text, setup = {}) =>
  new Playthrough(readGame({ syntax: "run", text, ...setup }, "pear"), "pear");
const lineAt = (text, { line }) => text.split("\n")[line - 1];

it("finds nothing wrong with the bundled quest or the manual's", () => {
  for (const text of [SMALL_QUEST, readFileSync("maps/runs/quest.toml", "utf8")])
    expect(check(text)).toEqual({ errors: [], warnings: [] });
});

it("plays the manual's quest to a win", () => {
  const game = gameOf(SMALL_QUEST);
  playOut(game, "planner", 3);
  expect([game.view().outcome, game.view().level.name]).toEqual(["won", "Meadow Boss"]);
});

it("reads a quest with a BOM, CRLF and indented maps as a clean one", () => {
  const roomsOf = (text) => Array.from(tour(readQuest(text), "1"), ({ room }) => room.build());
  expect(roomsOf(`\uFEFF${SMALL_QUEST.replaceAll("\n", "\r\n  ")}`)).toEqual(roomsOf(SMALL_QUEST));
});

it("prints the room of a stop with what a head start has given Mario", () => {
  const printed = roomAtStop(readQuest(SMALL_QUEST), "pear", { level: 3 });
  const begun = gameOf(SMALL_QUEST, { level: 3 });
  begun.step("choose:1");
  const [alone, played] = [new Playthrough(readWorld(printed), ""), begun].map((it) => it.view());
  expect(alone.rows()).toEqual(played.rows());
  expect(alone.mario.badges).toEqual(played.mario.badges);
  expect(alone.mario.badges).not.toEqual([]);
});

it.each([
  [`"snifit", "spiny"`, `"snifit", "spinny"`, `did you mean "spiny"`, "spinny"],
  [`"snifit", "spiny"`, `"snifit", "bowser"`, "unknown enemy for a group", "bowser"],
  [`["helmeted"]`, `["tall"]`, "unknown trait", "tall"],
  [`["pit"]`, `["pits"]`, "unknown bonus", "pits"],
  [`["flag", "clear"]`, `["flag", "rescue"]`, "unknown goal", "rescue"],
  [`["flag", "clear"]`, `["flag", "protect"]`, "the goal protect needs a Toad", "protect"],
  ["....::...\n", "....::..\n", "this one has 8 tiles, not 9", "....::.."],
  ["....::...\n", "....::.é.\n", "unknown glyph", "é"],
  [".m..::..!", "....::..!", "one Mario (m); this one has 0", "map"],
  ["...!.....\n", "...!..........\n", "at most 13 by 8 tiles, not 14 by 4", "map"],
  [`"The Gate"`, `"The Pond"`, "two pieces have the name", "The Pond"],
  [`goals = ["boss"]`, `goals = ["clear"]`, "no [[piece]] with its finale's goal", "worlds"],
  ["[heroes]", `[legend]\n"!" = "coin"\n[heroes]`, "kept for the posts", "coin"],
  ["[heroes]", `[legend]\nm = "goomba"\n[heroes]`, "kept for Mario", "goomba"],
  ["[heroes]", `[legend]\nC = ["warp-pipe", { to = "X" }]\n[heroes]`, "a room is one zone", "pipe"],
  ["enemies = 4", "enemies = 10", "the limit of 9", "enemies"],
  [
    "..!..\nm.:....=.>\n....#!....",
    "..!##\nm.:....=#>\n....#!..##",
    "no way leads to the flag",
    "map",
  ],
  ["...!.....\n.m..::..!\n....::...\n......!..", "m...!", "safe to start on, and it has 0", "map"],
])("checks a quest with %j as %j", (old, changed, message, line) => {
  const text = SMALL_QUEST.replace(old, changed);
  const { errors } = check(text);
  expect(errors[0]?.message).toContain(message);
  expect(lineAt(text, errors[0])).toContain(line);
});

it.each([
  ["options = 2", "options = 3", "needs 4 pieces so that none comes twice, and has 3"],
  ["danger = 1\nenemies", "danger = 2\nenemies", `the group "Beaters" is never used`],
  [".m..::..!", "gm..::..!", "Mario is marked or hurt at the start"],
  ["m.:....=.>", "m......=S>", "no stomp defeats this spiny"],
])("warns of a quest with %j as %j", (old, changed, message) => {
  const { errors, warnings } = check(SMALL_QUEST.replace(old, changed));
  expect([errors, warnings[0].message]).toEqual([[], expect.stringContaining(message)]);
});

const enemiesOf = (text) =>
  Array.from(tour(readQuest(text), "1"), ({ room, sourceWith }) => {
    const { enemies } = new Playthrough(readWorld(sourceWith([])), "").view();
    return { shown: room.summary.enemies, placed: enemies };
  });

it("gives a room that is too small fewer enemies, and says so on the road", () => {
  const text = SMALL_QUEST.replaceAll(/goals = \[".*",.*\nmap = '''[^']*'''/g, () =>
    ["goals = 'clear'", "map = '''", "m..!", "#.#.", "'''"].join("\n"),
  );
  const [{ shown, placed }] = enemiesOf(text);
  expect([shown.map(({ count }) => count), placed.length]).toEqual([[1], 1]);
  expect(check(text).errors[0].message).toContain("safe to start on, and it has 1");
});

it("keeps the trait with which a legend draws an enemy", () => {
  const text = SMALL_QUEST.replace("#.......#", "#......1#").replace(
    "[heroes]",
    `[legend]\n1 = ["goomba", { trait = "winged" }]\n[heroes]`,
  );
  expect(
    enemiesOf(text)
      .at(-1)
      .placed.flatMap(({ traits }) => traits),
  ).toEqual(["winged"]);
});

it("lets the later of two spellings of a rule win", () => {
  const text = SMALL_QUEST.replace("[rules]", `[rules]\n"nest.hp" = 4\nMario.HP = 7`).replace(
    "stops = 2",
    "stops = 2\nrules.Nest.hp = 3",
  );
  const { content, mario } = gameOf(text).view();
  expect([content.actors.get("nest").prototype.hp, mario.maxHp]).toEqual([3, 3]);
});

it.each(["clear", "survive"])("goes on from a %s room that no enemy fits in", (goal) => {
  const text = SMALL_QUEST.replaceAll(
    /goals = \[".*",.*\nmap = '''[^']*/g,
    `goals = "${goal}"\nmap = '''m!`,
  );
  const game = gameOf(text);
  for (let steps = 0; steps < 30 && game.view().level.number < 3; steps++)
    game.step(game.view().pick ? "choose:1" : "wait");
  expect(game.view().level.name).toBe("Meadow Boss");
});

it("tells what sort of file a text is, however many blank lines it has", () => {
  const blank = "\n".repeat(LIMITS.fileBytes);
  for (const isOfSort of [isRunText, isQuestText])
    expect([isOfSort(blank), isOfSort(blank + SMALL_QUEST)]).toEqual([false, true]);
});
