import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { SavedGame } from "../../src/app/saves/saved-game";
import { SaveList } from "../../src/app/saves/save-list";
import { EDITIONS } from "../../src/editions/editions";
import { levelsOf } from "../../src/playthrough/game-file/past-turns";
import { chronicleOf } from "../../src/playthrough/scores/chronicle";
import { FEATS } from "../../src/playthrough/scores/feats";
import { bestQuests, featRecords } from "../../src/playthrough/scores/quest-records";
import { readScores } from "../../src/playthrough/scores/scores";
import { worldsOf } from "../../src/playthrough/worlds";
import { scoreLines } from "../../src/ui/wording/records/scores";
import { endingText } from "../../src/ui/wording/records/summary";
import { MemoryStorage } from "../app/memory-host";

describe("a feat", () => {
  const turn = { verb: "leap", defeats: 0, chain: 0, pitfalls: 0, badges: 0, isHurt: false };
  const room = { goal: "flag", tier: "room", isWon: true, hasBonus: false, heartsAtEnd: 3 };
  const times = (count, thing) => Array(count).fill(thing);
  const inTurns = (count, some, more) => ({
    rooms: [{ ...room, turns: times(count, { ...turn, ...some }), ...more }],
  });
  const inRooms = (count, some) => ({ rooms: times(count, { ...room, turns: [turn], ...some }) });
  const wearing = (families) => ({ isWon: true, badges: families.map((family) => ({ family })) });
  const FAMILIES = ["stomp", "shove", "shell", "bomb", "power"];
  const boss = { goal: "boss" };

  const CASES = [
    ["chain-of-eight", inTurns(1, { chain: 8 }), inTurns(2, { chain: 7 })],
    ["four-at-once", inTurns(1, { defeats: 4 }), inTurns(2, { defeats: 3 })],
    ["three-badges-act", inTurns(1, { badges: 3 }), inTurns(2, { badges: 2 })],
    ["three-pitfalls", inTurns(3, { pitfalls: 1 }), inTurns(2, { pitfalls: 1 })],
    ["five-throws", inTurns(5, { verb: "throw" }), inTurns(5, { verb: "throw" }, { isWon: false })],
    [
      "clear-without-leap",
      inTurns(1, { verb: "shove" }, { goal: "clear" }),
      inTurns(1, {}, { goal: "clear" }),
    ],
    ["boss-unhurt", inTurns(1, {}, boss), inTurns(1, { isHurt: true }, boss)],
    [
      "boss-on-last-heart",
      inRooms(1, { ...boss, heartsAtEnd: 1 }),
      inRooms(1, { ...boss, heartsAtEnd: 2 }),
    ],
    ["four-bonuses", inRooms(4, { hasBonus: true }), inRooms(3, { hasBonus: true })],
    ["three-fortresses", inRooms(3, { tier: "fortress" }), inRooms(2, { tier: "fortress" })],
    ["two-bargains", { isWon: true, bargains: 2 }, { bargains: 2 }],
    ["win", { isWon: true }, {}],
    ...FAMILIES.map((it) => [
      `${it}-win`,
      wearing(times(4, it)),
      wearing([...times(2, it), ...FAMILIES]),
    ]),
    ["five-families", wearing(FAMILIES), wearing([...FAMILIES.slice(1), "bomb"])],
    ["two-badges", wearing(times(2, "bomb")), wearing(times(3, "bomb"))],
    ["sixth-rank", { isWon: true, rank: 6 }, { isWon: true, rank: 5 }],
  ];

  it.each(CASES)("%s is earned, and narrowly missed", (id, earns, misses) => {
    const { isEarned } = FEATS.find((feat) => feat.id === id);
    const quest = { isWon: false, rank: 1, badges: [], bargains: 0, rooms: [] };
    expect([earns, misses].map((it) => isEarned({ ...quest, ...it }))).toEqual([true, false]);
  });

  it("keeps its id, which scores store", () => {
    expect(FEATS.map(({ id }) => id)).toEqual(CASES.map(([id]) => id));
    expect(FEATS).toHaveLength(20);
  });
});

describe("a finished quest", () => {
  const TINY = `edition = "adventure"
name = "Tiny"
tuning = "q1"
[start]
hearts = 1
[pools]
badges = ["quake-badge"]
[[world]]
name = "Meadow"
[[world]]
name = "Home"
[[place]]
worlds = ["meadow"]
stops = 0
finale = "clear"
[[place]]
worlds = ["home"]
stops = 0
finale = "flag"
[[piece]]
name = "Ledge"
goals = ["clear"]
map = '''
#####
#mg:#
#####
'''
[[piece]]
name = "Walk"
goals = ["flag"]
map = '''
######
#>mg.#
######
'''
`;
  const FIRST_ROOM = ["picks", "shove", "picks"];
  const WIN = [...FIRST_ROOM, "move"];

  function play(ids, { storage = new MemoryStorage(), name = "quest", setup = {} } = {}) {
    const forSeed = worldsOf({ syntax: "toml", text: TINY }, setup, name, name);
    const saving = { storage, autosaves: true, keepsScore: true, notices: [] };
    const saved = SavedGame.start({ name, forSeed }, "pear", saving);
    const { game } = saved;
    // The seed may mirror a room, but each of these verbs has only one direction in it.
    for (const id of ids) {
      if (id === "hint") game.countHint();
      else if (id === "picks") while (game.plan.pick) game.step("choose:1");
      else game.step(game.choices().find((choice) => choice.startsWith(id)) ?? id);
    }
    saved.close();
    const ending = game.isOver ? endingText(game.view(), game).join("\n") : "";
    return { game, ending, storage, scores: readScores(storage.texts.scores).scores };
  }

  it("counts no pick in its score, its chronicle, its levels or the list of saves", () => {
    const { game, scores, storage } = play(WIN);
    expect(scores).toMatchObject([{ turns: 2, seed: "q1-pear", badges: ["quake"] }]);
    expect(chronicleOf(game).rooms).toMatchObject([
      { goal: "clear", isWon: true, turns: [{ verb: "shove", defeats: 1, chain: 1, pitfalls: 1 }] },
      { goal: "flag", isWon: true, turns: [{ verb: "move", defeats: 0 }] },
    ]);
    expect(levelsOf(game).map(({ turns }) => turns)).toEqual([1, 1]);
    expect(new SaveList(storage).list()).toMatchObject([{ outcome: "won", turn: 2 }]);
    const [save] = new SaveList(play(FIRST_ROOM).storage).list();
    expect([save.turn, save.quest]).toEqual([2, { stop: 2, stops: 2, badges: ["quake"] }]);
  });

  it("tells of a feat only the first time", () => {
    const { ending, storage } = play(WIN);
    expect(ending).toContain("New feats: Feet on the Ground, Home Again, Travelling Light.");
    storage.texts.scores = storage.texts.scores.replace(/"date":"\d+/, '"date":"2001');
    const again = play(WIN, { storage });
    expect(again.ending).not.toMatch(/feats?:/i);
    expect(again.scores.map(({ feats }) => feats.length)).toEqual([3, 3]);
  });

  it("keeps the feats of a loss, and leaves the picks out of its last turns", () => {
    const { scores, ending } = play([...FIRST_ROOM, "wait"]);
    expect(scores).toMatchObject([{ outcome: "lost", feats: ["clear-without-leap"] }]);
    expect(ending.match(/^Turn \d/gm)).toEqual(["Turn 1", "Turn 2"]);
  });

  it("earns nothing if it was assisted, began at a level, or is the player's own", () => {
    for (const { scores } of [play(["hint", ...WIN]), play(WIN, { name: "mine.toml" })]) {
      expect([scores[0].feats, bestQuests(scores)]).toEqual([[], []]);
    }
    const { scores, ending } = play(["picks", "move"], { setup: { level: 2 } });
    expect(scores).toEqual([]);
    expect(ending).not.toMatch(/feats?:/i);
  });
});

describe("stored scores", () => {
  const stored = (folder) => readFileSync(`test/fixtures/format-1/${folder}/scores.jsonl`, "utf8");

  it("give the feats and the best results, beside those of older releases", () => {
    const { scores, badLines } = readScores(stored("with-runs") + stored("with-quests"));
    const text = scoreLines(scores, EDITIONS).join("\n");
    expect(badLines).toEqual([]);
    expect(text).toMatch(/Rank +Mario +Luigi +Wario\n1 +37260, won +38620, won +-/);
    expect(text).toMatch(/9 of 20 earned\ntry +Eight in a Row/);
    expect(featRecords(scores).find(({ feat }) => feat.id === "win").first.seed).toBe("q1-1");
  });

  it("rank a win above a loss with more points", () => {
    const [won] = readScores(stored("with-quests")).scores;
    expect(bestQuests([won, { ...won, outcome: "lost", points: 99999 }])).toEqual([won]);
  });
});
