import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Random } from "../../src/engine/random";
import { priceOf } from "../../src/game/picks";
import { Journey } from "../../src/worlds/quests/road/journey";
import { readQuest } from "../../src/worlds/quests/file/read-quest";
import { travel } from "../../src/worlds/quests/road/travel";
import { tunedSeed } from "../../src/worlds/quests/tuned-seed";
import { seeds } from "../support/bundled";
import { scaled } from "../support/properties";

const TEXT = readFileSync("maps/runs/quest.toml", "utf8");
const QUEST = readQuest(TEXT);
const NO_STOPS = Object.fromEntries(Object.keys(QUEST.road).map((sort) => [sort, 0]));

/** Walks the road without playing its rooms. */
class Walk {
  constructor(seed = "1", changes = {}, setup = {}) {
    this.journey = new Journey({ ...QUEST, ...changes }, seed, setup);
    this.mario = this.journey.mario;
    this.steps = travel(this.journey);
    this.scene = this.steps.next().value;
  }

  get pick() {
    return this.scene?.pick;
  }

  answer(answer) {
    this.scene = this.steps.next(answer).value;
    return this;
  }

  /** Takes the first option of each of these types in turn. */
  take(...types) {
    for (const type of types) {
      const index = this.pick.options.findIndex((option) => option.type === type);
      if (index < 0) throw new Error(`The ${this.pick.kind} pick has no ${type}`);
      this.answer(index);
    }
    return this;
  }

  endRoom(changes = {}) {
    const { hearts, coins, resets } = this.mario;
    return this.answer({ hearts, coins, resets, hasFailed: false, ...changes });
  }
}

/** A walk on a road that has only one sort of stop, at the pick of its second stop. */
function atSecondStop(sort, firstRoom = {}, changes = {}) {
  const walk = new Walk("1", { road: { ...NO_STOPS, options: 3, [sort]: 1 }, ...changes });
  walk.take("badge", "room").endRoom(firstRoom);
  return walk.pick.kind === "road" ? walk : walk.take("pass");
}

const worn = ({ mario }) => mario.badges.map(({ id }) => id);
const types = ({ pick }) => pick.options.map(({ type }) => type);

describe("a pick of badges", () => {
  it("opens the quest, with three of different families", () => {
    const { pick } = new Walk();
    expect(pick.kind).toBe("badge");
    expect(new Set(pick.options.slice(0, 3).map(({ badge }) => badge.family)).size).toBe(3);
    expect(pick.options[3]).toEqual({ type: "pass", coins: QUEST.picks.pass });
  });

  it("pays coins if it is passed over", () => {
    const { mario } = new Walk().take("pass");
    expect([mario.badges, mario.coins]).toEqual([[], QUEST.start.coins + QUEST.picks.pass]);
  });

  it("offers one more of a family that Mario has begun", () => {
    for (const seed of seeds(10)) {
      const walk = new Walk(seed, { road: { ...NO_STOPS, options: 1, badges: 1 } });
      walk.take("badge", "room").endRoom();
      const families = walk.pick.options.map(({ badge }) => badge?.family);
      expect(families).toContain(walk.mario.badges[0].family);
    }
  });

  it("asks which badge to give up when the slots are full, and lets Mario go back", () => {
    const walk = new Walk("1", {
      start: { ...QUEST.start, slots: 1 },
      road: { ...NO_STOPS, options: 1, badges: 1 },
    });
    const { options } = walk.take("badge", "room").endRoom().pick;
    expect(types(walk.take("badge"))).toEqual(["give-up", "back"]);
    expect(walk.pick.incoming).toBe(options[0].badge);
    expect(walk.take("back").pick.options).toEqual(options);
    expect(worn(walk.take("badge", "give-up"))).toEqual([options[0].badge.id]);
  });
});

describe("a room's reward", () => {
  it("is handed over at the end, and not if the goal has failed", () => {
    const reward = QUEST.place[0].coins;
    expect(atSecondStop("coins", { coins: 4 }).mario.coins).toBe(4 + reward);
    expect(atSecondStop("coins", { coins: 4, hasFailed: true }).mario.coins).toBe(4);
  });

  it("is a pick of badges only once in a world", () => {
    expect(atSecondStop("badges").pick.options[0].reward.type).toBe("nothing");
  });

  it("is a heart only for a Mario who is hurt", () => {
    expect(atSecondStop("heart").pick.options[0].reward.type).toBe("nothing");
    expect(atSecondStop("heart", { hearts: 1 }).take("room").endRoom().mario.hearts).toBe(2);
  });

  it("is a power-up that Mario may swap for his own", () => {
    const walk = atSecondStop("power-up");
    const { id } = walk.pick.options[0].reward.powerUp;
    expect(id).not.toBe(walk.mario.powerUp);
    expect(walk.take("room").endRoom().take("power-up").mario.powerUp).toBe(id);
  });

  it("is a pick of rare badges after a fortress, which the first world does not have", () => {
    const place = QUEST.place.map((it) => ({ ...it, fortress: true }));
    expect(atSecondStop("fortress").pick.options[0].room.tier).toBe("room");
    const { options } = atSecondStop("fortress", {}, { place }).take("room").endRoom().pick;
    expect(options.slice(0, 3).map(({ badge }) => badge.isRare)).toEqual([true, true, true]);
  });

  it("is a heart and a pick after a boss", () => {
    const walk = atSecondStop("coins").take("room").endRoom().take("room").endRoom();
    expect(walk.pick.options.map(({ room }) => room.tier)).toEqual(["finale"]);
    walk.take("room").endRoom({ hearts: 1 });
    expect([walk.mario.hearts, walk.pick.kind]).toEqual([2, "badge"]);
  });
});

describe("Toad's house", () => {
  const inShop = (changes) => atSecondStop("shop", { coins: 500, hearts: 2 }, changes).take("shop");

  it("sells each ware once", () => {
    const walk = inShop();
    const wares = walk.pick.options.filter(({ price }) => price);
    for (const { type } of wares) walk.take(type);
    expect(types(walk)).toEqual(["sell", "leave"]);
    expect(walk.mario.coins).toBe(wares.reduce((left, { price }) => left - price, 500));
    expect(walk.mario.slots).toBe(QUEST.start.slots + 1);
    expect([walk.mario.hearts, worn(walk).length]).toEqual([3, 1 + QUEST.shop.badges]);
  });

  it("buys a badge back for less, and does not put it on sale", () => {
    const walk = inShop();
    const [ware] = walk.pick.options;
    walk.take("badge", "sell").answer(1);
    expect(walk.mario.coins).toBe(500 - ware.price + QUEST.shop["buy-back"]);
    expect(walk.mario.coins).toBeLessThan(500);
    expect(walk.pick.options).not.toContain(ware);
  });

  it("takes no coins from a Mario who will not make room", () => {
    const walk = inShop({ start: { ...QUEST.start, slots: 1 } });
    const { options } = walk.pick;
    expect(walk.take("badge", "back").pick.options).toEqual(options);
    expect(walk.mario.coins).toBe(500);
  });

  it("is not offered to a Mario who could buy nothing", () => {
    expect(types(atSecondStop("shop", { coins: 0 }))).toEqual(["room"]);
  });
});

describe("a bargain", () => {
  it.each(QUEST.bargain.map((deal) => [deal.name, deal]))("%s has its cost", (_name, deal) => {
    const walk = atSecondStop("bargain", { coins: 100, hearts: 2 }, { bargain: [deal] });
    const before = { ...walk.mario };
    walk.take("bargain", "deal");
    while (walk.pick.kind !== "road") walk.take(walk.pick.kind === "swap" ? "give-up" : "badge");
    const { mario } = walk;
    for (const key of ["maxHearts", "coins", "slots", "resets"])
      expect(mario[key]).toBe(before[key] + deal.gain[key] - deal.cost[key]);
    const gained = deal.gain.badges + deal.gain.rareBadges;
    expect(mario.badges).toHaveLength(1 + gained - deal.cost.badges);
    expect(mario.rules).toMatchObject({ ...deal.cost.rules, ...deal.gain.rules });
    expect(Object.values({ ...deal.cost, rules: 0 }).some(Boolean)).toBe(true);
  });

  it("changes no rule that a rank or another bargain has changed", () => {
    const [plain] = QUEST.rank;
    const terms = (rules) => ({ ...plain.cost, rules });
    const rank = [{ ...plain, cost: terms({ leap: { rest: 3 } }) }];
    const offered = (gain, cost) =>
      types(
        atSecondStop("bargain", {}, { rank, bargain: [{ gain: terms(gain), cost: terms(cost) }] }),
      );
    expect(offered({ "leap.rest": 1 }, {})).toEqual(["room"]);
    expect(offered({}, { leap: { rest: 3 } })).toEqual(["room"]);
    expect(offered({ charges: { start: 3 } }, {})).toEqual(["bargain"]);
  });

  it("never takes the last heart", () => {
    const bargain = QUEST.bargain.filter(({ cost }) => cost.hearts > 0);
    expect(types(atSecondStop("bargain", { hearts: 2 }, { bargain }))).toEqual(["bargain"]);
    expect(types(atSecondStop("bargain", { hearts: 1 }, { bargain }))).toEqual(["room"]);
  });
});

it("leads any choices through five worlds and home, and keeps Mario's belongings sound", () => {
  const middles = new Set();
  for (const seed of seeds(scaled(300))) {
    const dice = new Random(seed, "test");
    const walk = new Walk(seed, {}, { rank: dice.between(1, QUEST.rank.length) });
    const { mario, journey } = walk;
    while (walk.scene) {
      if (!walk.pick) {
        const hearts = dice.between(1, mario.hearts);
        walk.endRoom({ hearts, coins: mario.coins + 12, hasFailed: dice.chance(0.1) });
        continue;
      }
      const { kind, options } = walk.pick;
      expect(options.length).toBeLessThanOrEqual(9);
      if (kind === "road" && journey.number < journey.stage.last)
        expect([2, 3]).toContain(options.length);
      walk.answer(options.indexOf(dice.pick(options.filter((it) => priceOf(it) <= mario.coins))));
      expect(mario.hearts >= 1 && mario.hearts <= mario.maxHearts && mario.coins >= 0).toBe(true);
      expect(new Set(worn(walk)).size).toBe(mario.badges.length);
      if (walk.pick?.kind === "road") expect(mario.badges.length).toBeLessThanOrEqual(mario.slots);
    }
    const worlds = journey.stages.map(({ world }) => world.id);
    expect([worlds[0], ...worlds.slice(-2)]).toEqual(["meadow", "castle", "home"]);
    expect(new Set(worlds).size).toBe(6);
    expect(journey.visits).toHaveLength(21);
    middles.add(worlds.join());
  }
  expect(middles.size).toBeGreaterThan(10);
});

it("refuses answers that no game could have given", () => {
  const message = "the saved choices do not fit the quest";
  expect(() => new Walk().answer(4)).toThrow(message);
  expect(() => new Walk().endRoom()).toThrow(message);
  expect(() => new Walk().take("badge", "room").answer(0)).toThrow(message);
  expect(() => new Walk().take("badge", "room").endRoom({ resets: 9 })).toThrow(message);
});

describe("a seed", () => {
  it.each(["pear", "q1-pear", "Q1-pear"])("%s names the first tuning", (seed) => {
    expect(tunedSeed(seed, QUEST)).toBe("q1-pear");
  });

  it("of a later tuning is refused", () => {
    expect(() => tunedSeed("q2-pear", QUEST)).toThrow(/"q2-pear" is for tuning q2 .* only q1/);
  });
});

it.each([
  ["badges = [", 'badges = ["goomba", ', /unknown badge "goomba"/],
  ["power-ups = [", 'power-ups = ["feather", ', /feather is in the pools twice/],
  ['worlds = ["meadow"]', 'worlds = ["medow"]', /unknown world "medow"/],
  [/buy-back = \d+/, "buy-back = 900", /cannot pay more for a badge/],
  ["\nluigi = ", "\nwaluigi = ", /unknown hero "waluigi"/],
  ["\nhearts = 3", "\nhearts = 1", /leave Mario no heart/],
])("a file with %s changed is refused with its line", (from, to, message) => {
  const read = () => readQuest(TEXT.replace(from, to));
  expect(read).toThrow(message);
  expect(read).toThrow(
    expect.objectContaining({ fault: expect.objectContaining({ line: expect.any(Number) }) }),
  );
});
