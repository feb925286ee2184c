import fc from "fast-check";
import { parse, stringify } from "smol-toml";
import { expect, it } from "vitest";
import { Random } from "../../src/engine/random";
import { priceOf } from "../../src/game/picks";
import { jsonLine } from "../../src/playthrough/game-file/format";
import { Playthrough } from "../../src/playthrough/playthrough";
import { startsSafely } from "../../src/playthrough/safe-start";
import { checksum } from "../../src/playthrough/snapshot/checksum";
import { menuLines } from "../../src/ui/wording/choices/labels";
import { checkQuest } from "../../src/worlds/quests/checker/check-quest";
import { readQuest } from "../../src/worlds/quests/file/read-quest";
import { QuestLevels } from "../../src/worlds/quests/quest-levels";
import { edited, file, mangled, NONSENSE, orOneMessage } from "../support/fuzzing";
import { holds, pick, scaled } from "../support/properties";
import { botPlays, recorded, resumed } from "../support/recorded";
import { screenOf } from "../support/screen";
import { SMALL_QUEST } from "../support/small-quest";

/** The manual's quest, with the tables that it leaves out. */
const FULL_QUEST = `tuning = "t1"
${SMALL_QUEST.replace("#.......#", "#1..2.3Y#")}
[start]
hearts = 4
coins = 40
slots = 2
resets = 1

[picks]
badges = 2
pass = 5

[shop]
badges = 2
badge-price = 10
buy-back = 5

[kinds.imp]
like = "goomba"
glyph = "3"

[legend]
1 = ["goomba", { trait = "winged" }]
2 = ["nest", { breeds = "koopa" }]

[[bargain]]
name = "Swap"
gain = { hearts = 0, max-hearts = 1, slots = 1, badges = 1, rare-badges = 0, resets = 1, coins = 5 }
cost = { badges = 1, slots = 0, traits = 1, haste = 2, rules = { leap.rest = 3 }, about = "worse" }

[[rank]]
about = "harder"
cost = { hearts = 1, slots = 0, traits = 1, haste = 3, rules = { charges.start = 0 } }
`;

/** Starts each scene of a random road, and lets `look` see it. Its rooms are won without play. */
function travelThrough(quest, seed, setup, look) {
  const levels = new QuestLevels(quest, seed, setup);
  const dice = new Random(seed, "test");
  for (let answers = [], here; (here = levels.sceneAfter(answers));) {
    const game = new Playthrough(levels.planAfter(answers), seed);
    expect(game.isOver).toBe(false);
    look(game);
    const { hearts, coins, resets } = here.journey.mario;
    const options = here.scene.pick?.options;
    const answer = options
      ? options.indexOf(dice.pick(options.filter((it) => priceOf(it) <= coins)))
      : { hearts: dice.between(1, hearts), coins: coins + 20, resets, hasFailed: false };
    answers = [...answers, answer];
  }
}

function opensOnlyIfItCanBeTravelled(text) {
  const { errors } = checkQuest(text, startsSafely);
  for (const { message } of errors) expect(message).toMatch(/^\P{Cc}{10,}$/u);
  const quest = orOneMessage(() => readQuest(text));
  if (!quest) return expect(errors).not.toEqual([]);
  travelThrough(quest, checksum(text), {}, (game) => {
    expect(menuLines(game.menu()).join()).not.toMatch(NONSENSE);
    pick(game.fork(), 0);
  });
}

it("a mangled quest gives one message, or else builds all its rooms", () => {
  expect(checkQuest(FULL_QUEST, startsSafely).errors).toEqual([]);
  holds(200, mangled(FULL_QUEST), opensOnlyIfItCanBeTravelled);
});

it("a quest with other values gives one message, or else builds all its rooms", () => {
  const others = "nest thief bowser piranha-plant imp giant protect destroy escort yoshi".split(
    " ",
  );
  holds(200, edited(parse(FULL_QUEST), others).map(stringify), opensOnlyIfItCanBeTravelled);
});

it("the bundled quest builds its rooms at every rank, and after every bargain", () => {
  const quest = readQuest(file("maps/runs/quest.toml"));
  for (let index = 0; index < Math.max(quest.rank.length, scaled(66)); index++) {
    const rank = 1 + (index % quest.rank.length);
    // These are all the changes that bargains make to rooms, taken at once and from the start.
    const bargains = quest.bargain.map(({ gain, cost }) => {
      const { traits, haste } = cost;
      const rules = index % 2 ? { ...gain.rules, ...cost.rules } : { ...cost.rules, ...gain.rules };
      return { warns: true, cost: { ...quest.rank[0].cost, traits, haste, rules } };
    });
    const ranks = [...quest.rank.slice(0, rank), ...bargains];
    travelThrough({ ...quest, rank: ranks }, `build${index}`, { rank: ranks.length }, (game) =>
      expect(game.choices()).not.toEqual([]),
    );
  }
});

const saved = recorded({ syntax: "run", text: SMALL_QUEST }, "pear");
while (saved.game.view().level.number < 2 || saved.game.view().pick) botPlays(saved.game, 1);
saved.game.saveSnapshot();
const lines = saved.file.text.trimEnd().split("\n");
const entry = JSON.parse(lines.at(-1));

/** Opens the saved quest with another progress in its last snapshot, under a right checksum. */
function resumedWith(run) {
  const state = { ...entry.state, run };
  const snapshot = jsonLine({ ...entry, state, sum: checksum(JSON.stringify(state)) });
  return resumed(`${lines.slice(0, -1).join("\n")}\n${snapshot}`);
}

it.each([
  ["an option that was not offered", (answers) => answers.with(0, 8)],
  ["a room's result at a pick", (answers) => answers.with(0, answers[2])],
  ["a reset from nowhere", (answers) => answers.with(2, { ...answers[2], resets: 2 ** 40 })],
  ["a room won with no heart", (answers) => answers.with(2, { ...answers[2], hearts: 0 })],
  ["a room after the last", (answers) => [...answers, answers[2], 0, answers[2], 0]],
])("a save with %s gives one message", (_what, edit) => {
  const { run } = entry.state;
  expect(() => resumedWith({ ...run, answers: edit(run.answers) })).toThrow(
    `${lines.length}: damaged: the saved choices do not fit the quest`,
  );
});

it("a save with any other progress gives one message, or plays on", () => {
  const { run } = entry.state;
  const shortened = fc.nat(9).map((length) => ({ ...run, answers: run.answers.slice(0, length) }));
  holds(
    300,
    fc.oneof({ arbitrary: edited(run), weight: 9 }, { arbitrary: shortened, weight: 1 }),
    (other) => {
      const game = orOneMessage(() => resumedWith(other));
      if (!game) return;
      for (const number of [0, 5, 11]) pick(game, number);
      expect(screenOf(game).type("z", "m")).not.toMatch(NONSENSE);
    },
  );
});
