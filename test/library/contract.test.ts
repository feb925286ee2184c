import { describe, expect, it } from "vitest";
import { bundledTexts } from "../../scripts/bundled-texts.mjs";
import { directionTo } from "../../src/engine/geometry";
import { Library } from "../../src/library/library";
import { SHORT_RUN } from "../adventure/run-support";
import { adventureText } from "../adventure/support";

// Other programs build on all that this file names. Add to it; never change what is here.
// JSON mode writes the same frames as the library, and test/e2e/contract.test.ts has the commands.

const library = new Library(bundledTexts());
const [TEXT, NUMBER] = [expect.any(String), expect.any(Number)];

const room = (picture, options?) => library.newGame({ world: adventureText(picture, options) });
const containing = (words) => expect.arrayContaining(words.trim().split(/\s+/));
const entryOf = (frame, id) => frame.menu.find((entry) => entry.id === id);

describe("a room's frame", () => {
  it("has the counts of its goal and its bonus", () => {
    const cleared = room("m.g..", { goal: "clear", head: 'bonus = "unhurt"' }).frame();
    expect(cleared.objective).toEqual({
      kind: "clear",
      text: TEXT,
      left: 1,
      targets: [{ x: 2, y: 0 }],
      bonus: { kind: "unhurt", state: "open", coins: 5, text: TEXT },
    });
    const legend = { 1: ["goomba", { wave: 1 }] };
    expect(room("m....g.1", { goal: "survive", legend }).frame().objective).toMatchObject({
      kind: "survive",
      turnsLeft: NUMBER,
      waveIn: NUMBER,
    });
    expect(room("m...a...C", { goal: "catch" }).frame().objective).toMatchObject({ steps: NUMBER });
  });

  it("marks a choice that fails the goal, and one that gains nothing", () => {
    const legend = { 1: "red-coin", m: ["mario", "super-mushroom"] };
    const rules = { "collect.turns": 1 };
    const frame = room("m..1", { goal: "collect", legend, rules }).frame();
    expect(entryOf(frame, "wait")).toMatchObject({ fails: true, harm: 1 });
    expect(entryOf(frame, "consume:super-mushroom")).toMatchObject({ wasted: true });
  });

  it("has Mario's charges, and each enemy's traits and shield", () => {
    const legend = { 1: ["goomba", { trait: "winged" }], 2: "shield-guy" };
    const game = room("m.1.. ..... ...g2", { legend, rules: { "charges.most": 3 } });
    expect(game.frame()).toMatchObject({
      mario: { charges: 1 },
      actors: [
        { kind: "goomba", traits: ["winged"], stompable: true, intent: "chase" },
        { kind: "goomba", shielded: true },
        { kind: "shield-guy" },
      ],
    });
    expect(game.step("leap:e").events).toContainEqual({
      type: "stomped",
      actor: { id: 2, kind: "goomba", trait: "winged" },
    });
  });
});

describe("a quest's offers", () => {
  const QUEST = `
    name = "Contract"
    start = { coins = 500, slots = 1 }
    heroes.mario = { power-up = "fire-flower" }
    pools = { badges = ["vault-badge", "skewer-badge"], power-ups = ["feather"] }
    shop = { slot-price = 50 }
    road = { options = 1, badges = 0, coins = 0, heart = 0, power-up = 0, fortress = 0, shop = 0, bargain = 0 }
    bargain = [{ name = "Gamble", gain = { coins = 7 }, cost = { max-hearts = 1 } }]
    goals.clear = { bonuses = ["unhurt"] }
    group = [{ name = "Patrol", enemies = ["goomba"] }]
    piece = [{ name = "Yard", goals = ["clear"], map = "m....!." }]

    [[world]]
    name = "Meadow"

    [[place]]
    worlds = ["meadow"]
    stops = 2
    enemies = 1
    finale = "clear"`;

  /** Plays up to the road's second pick, in a quest whose road leads only to one sort of stop. */
  function secondRoad(sort) {
    const game = library.newGame({ world: QUEST.replace(` ${sort} = 0`, ` ${sort} = 1`) });
    while (game.frame().level.number < 2) game.step(game.hint().id);
    return game;
  }
  const take = (game, type) =>
    game.step(game.frame().offer.options.find((option) => option.type === type).id).offer;
  const BADGE = { badge: TEXT, family: "stomp", rare: false };

  it("begin with badges, which choose:N takes from 1", () => {
    const game = library.newGame({ world: QUEST });
    expect(game.choices()).toEqual(["choose:1", "choose:2", "choose:3"]);
    expect(game.frame()).toMatchObject({
      mario: { slots: 1 },
      offer: { kind: "badge", options: [BADGE, BADGE, { type: "pass", coins: NUMBER }] },
    });
    expect(() => game.step("choose:0")).toThrow();
  });

  it("tell of a room's reward and bonus", () => {
    expect(secondRoad("power-up").frame().offer.options).toMatchObject([
      { type: "room", bonus: "unhurt", reward: { type: "power-up", powerUp: "feather" } },
    ]);
  });

  it("tell of a shop, a swap and a sale", () => {
    const game = secondRoad("shop");
    const wares = [
      { type: "badge", ...BADGE, price: NUMBER },
      { type: "power-up", powerUp: "feather", price: NUMBER },
      { type: "slot", price: 50 },
    ];
    expect(game.frame().offer.options).toMatchObject([{ type: "shop", wares }]);
    expect(take(game, "shop")).toMatchObject({
      kind: "shop",
      options: [...wares, { type: "sell" }, { type: "leave" }],
    });
    expect(game.frame().shop).toBe(true);
    const options = [{ type: "give-up", ...BADGE, coins: NUMBER }, { type: "back" }];
    expect(take(game, "badge")).toMatchObject({ kind: "swap", incoming: TEXT, options });
    take(game, "back");
    expect(take(game, "sell")).toMatchObject({ kind: "sell", options });
  });

  it("tell of a bargain", () => {
    const game = secondRoad("bargain");
    const none = {
      hearts: 0,
      maxHearts: 0,
      coins: 0,
      slots: 0,
      resets: 0,
      badges: 0,
      rareBadges: 0,
    };
    const deal = { name: "Gamble", gain: { ...none, coins: 7 }, cost: { ...none, maxHearts: 1 } };
    expect(game.frame().offer.options).toMatchObject([{ type: "bargain", deals: [deal] }]);
    expect(take(game, "bargain")).toMatchObject({
      kind: "bargain",
      options: [{ type: "deal", deal }, { type: "leave" }],
    });
  });
});

it("tells of the first run's prizes, and of a puzzle's name", () => {
  const { exits } = library.newGame({ map: "adventure", seed: 1, level: 1 }).frame();
  expect(exits.flatMap(({ prize }) => prize ?? [])).toContainEqual({
    label: TEXT,
    items: expect.arrayContaining([TEXT]),
    extraEnemies: NUMBER,
  });
  expect(library.newGame({ map: "puzzle-1" }).frame()).toMatchObject({ name: TEXT, par: NUMBER });
});

it("tells what a choice that leaves a level leaves behind", () => {
  const game = library.newGame({ world: SHORT_RUN });
  while (!game.frame().shop) game.step(game.hint().id);
  const [exit] = game.frame().exits;
  const leaving = () => game.frame().menu.find((entry) => "leavesBehind" in entry);
  while (!leaving()) game.step(`move:${directionTo(game.frame().mario, exit)}`);
  expect(leaving().leavesBehind).toContainEqual(expect.stringMatching(/-badge$/));
});

it("lists its intents and its types of event", async () => {
  const { intents, eventTypes } = await import("../../dist/library.js");
  expect(intents).toEqual(
    containing(`
    aim bite breathe cast charge chase doze drop escape explode fall fire flee fly frozen fuse
    guard hatch hide hover light line-up lunge maul open patrol pounce pull raid rally reload
    rest return rise shoot shove sink sleep stay strike summon sweep wait wake`),
  );
  expect(eventTypes).toEqual(
    containing(`
    aimed appeared attacked badge-gained badge-lost badge-worked bargained blasted blinked
    bonus-earned bonus-lost bonus-paid bought bounced braced broke carried chained changed
    charged climbed collected consumed defeated deflected drank dropped emerged entered escaped
    exploded faded fell filled fired goal-failed goal-met healed hid hit hurry hurt ignited
    jumped landed lava-rose leapt left lit lost lunged missed moved offered opened paid
    picked-up placed popped read received reset resumed returned rewarded said shielded shifted
    shoved slid smashed spent staggered status-fading status-gained status-lost stomped struck
    swapped threw tipped trait-lost trampled triggered unharmed ward-hurt warped wave-marked won`),
  );
});

it("gives a hint, a key and the facts of each kind", () => {
  const game = room("m.g.", { goal: "clear" });
  expect(game.hint()).toEqual({ id: "leap:e", why: TEXT });
  expect(game.fork().key()).toBe(game.key());
  expect(game.kinds().goomba).toEqual({
    id: "goomba",
    type: "actor",
    glyph: "g",
    name: "Goomba",
    about: TEXT,
    blocks: true,
    blocksLeaps: false,
    bottomless: false,
    hostile: true,
    boss: false,
    flies: false,
    stompable: true,
    shovable: true,
  });
});
