import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Playthrough } from "../../src/playthrough/playthrough";
import { QuestLevels } from "../../src/worlds/quests/quest-levels";
import { readQuest } from "../../src/worlds/quests/file/read-quest";

const QUEST = readQuest(readFileSync("maps/runs/quest.toml", "utf8"));
const FAILED_ROOM = { hearts: 2, coins: 40, resets: 1, hasFailed: true };
const ANSWERS = [0, 0, FAILED_ROOM, 0, { ...FAILED_ROOM, hasFailed: false, coins: 7 }];

const newLevels = () => new QuestLevels(QUEST, "1", {});

function shown(plan) {
  const game = new Playthrough(plan, "1");
  return JSON.stringify([game.snapshot(), game.events, plan.level, plan.pick]);
}

describe("the levels of a quest", () => {
  const ways = ANSWERS.map((_, index) => ANSWERS.slice(0, index + 1));

  it("stay as they were made while the walk goes on", () => {
    const levels = newLevels();
    const plans = ways.map((answers) => levels.planAfter(answers));
    expect(plans.map(shown)).toEqual(ways.map((answers) => shown(newLevels().planAfter(answers))));
  });

  it("are the same after a step back, another choice or a refused one", () => {
    const levels = newLevels();
    for (const answers of [ANSWERS, [0, 0], [1, 0], [1, 0, FAILED_ROOM]]) {
      expect(shown(levels.planAfter(answers))).toBe(shown(newLevels().planAfter(answers)));
    }
    expect(() => levels.planAfter([1, 0, FAILED_ROOM, 99])).toThrow("do not fit");
    expect(levels.planAfter([1, 0, FAILED_ROOM, 0])).toBeDefined();
  });
});
