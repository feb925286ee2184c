import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isAffordable } from "../../src/bot/playbooks/situation";
import { classic } from "../../src/editions/classic/classic";
import { Playthrough } from "../../src/playthrough/playthrough";
import { hintFor } from "../../src/ui/wording/choices/hints";
import { rulesOf } from "../../src/worlds/reading/numbers";
import { extended } from "../examples/edition";
import { alwaysHits, play, playWith } from "../support/play";
import { EFFORT, holds, pick, scaled } from "../support/properties";
import { gamesOf, planFor } from "../support/random-worlds";

/** All that was dealt to Mario in the last turn, also beyond the HP that he had. */
const dealt = ({ events, content }) =>
  events
    .filter(({ type, target }) => type === "fell" || target?.kind === content.hero.id)
    .reduce((sum, { damage = 0 }) => sum + damage, 0);

/** Plays every entry of every menu on a copy of the game, and hands each result to `check`. */
function everyChoice(edition, runs, check) {
  const names = [...rulesOf(edition).keys()];
  const sure = names.filter((name) => name.endsWith("hit-chance")).map((name) => [name, 1]);
  const ranged = names.filter((name) => name.endsWith(".reach")).map((name) => [name, 3]);
  const frail = names.includes("mario.hp") ? [["mario.hp", 150]] : [];
  const twists = fc.subarray([sure, ranged, frail]).map((some) => Object.fromEntries(some.flat()));
  holds(runs, fc.tuple(gamesOf(edition), twists), ([{ picture, options, seed, picks }, twist]) => {
    const rules = { ...options.rules, ...twist };
    const plan = planFor({ picture, options: { ...options, rules } }, edition);
    const [game, copy] = [new Playthrough(plan, seed), new Playthrough(plan, seed)];
    for (const number of picks.slice(0, 25)) {
      const snapshot = game.snapshot();
      for (const entry of game.menu().filter(isAffordable)) {
        copy.restore(snapshot);
        copy.step(entry.id);
        check(entry, game, copy);
      }
      pick(game, number);
    }
  });
}

// The adventure's forecast is itself a turn played on a copy, so adventure/properties.test.ts
// compares it with the real game instead.
it.each([classic, extended])("in $name, no choice costs more than its forecast", (edition) => {
  const tried = new Set();
  everyChoice(edition, 150, ({ id, offer, forecast }, before, after) => {
    const { mario, outcome } = after.view();
    const loss = Math.max(dealt(after), before.view().mario.hp - mario.hp);
    if (loss > forecast.harm) expect.fail(`${id} cost ${loss}, not ${forecast.harm}`);
    if (outcome === "lost") expect(forecast.risk, id).toBe("deadly");
    tried.add(id.split(":")[0]).add(offer.type);
  });
  // Only a run of full length, as in CI, is sure to meet the rare verbs.
  if (EFFORT >= 1) expect([...tried]).toEqual(expect.arrayContaining([...edition.verbs]));
});

it.each([classic, extended])("in $name, harm is 0 where nothing can reach Mario", (edition) => {
  let calm = 0;
  everyChoice(edition, 100, ({ id, offer, forecast }, before, after) => {
    if (["reset", "jump"].includes(offer.type)) return;
    const { x, y, map } = after.world.mario.location;
    const { ground, items } = before.world.maps[map.index].at(x, y);
    const isInLine = ({ location, reach = 0 }) => {
      const [across, down] = [Math.abs(location.x - x), Math.abs(location.y - y)];
      const isStraight = across === 0 || down === 0 || across === down;
      return location.map.index === map.index && isStraight && Math.max(across, down) <= reach;
    };
    const others = [...before.world.actors].filter((actor) => actor !== before.world.mario);
    if (others.some(isInLine) || [ground, ...items].some((it) => it.damagePerTurn > 0)) return;
    calm++;
    if (forecast.harm !== 0) expect.fail(`${id} is forecast to cost ${forecast.harm}`);
  });
  expect(calm).toBeGreaterThan(scaled(1000));
});

const SNIPER = {
  sniper: { like: "goomba", glyph: "s", reach: 4, "hit-chance": 1, "leave-chance": 0 },
};

describe("an enemy with a reach of 4", () => {
  it.each([
    ["m...s", 10],
    ["m....s", 0],
    ["m.. ... ..s", 10],
    ["m.. ..s", 0],
    ["m.#.s", 0],
    ["m.T.s", 0],
    ["m.C.s", 0],
    ["m.O.s", 0],
    ["m.D.s", 0],
    ["mL_$s", 10],
  ])("on %s is forecast to deal %i, and does", (picture, harm) => {
    const game = playWith(SNIPER, picture, { "mature.spawn-chance": 0 });
    expect([game.harm("wait"), 100 - game.do("5").hp]).toEqual([harm, harm]);
  });

  it("counts behind another enemy, which may step aside, but does not shoot through it", () => {
    const game = playWith(SNIPER, "m.B.s");
    expect([game.harm("wait"), game.do("5").hp]).toEqual([10, 100]);
  });

  it("counts behind the tile that Mario leaves, and behind a shell that he smashes", () => {
    expect(playWith(SNIPER, ".m.s").harm("move:w")).toBe(10);
    const game = playWith(SNIPER, "@D.s", {}, { "@": ["mario", "wrench"] }).do("gw");
    expect([game.harm("wait"), game.harm("smash:e")]).toEqual([0, 10]);
  });

  it("is marked on the menu, and the hint leaves its line", () => {
    const game = playWith(SNIPER, "m...s .....", { "mario.hp": 10, "reset.uses": 0 });
    expect(game.label("5")).toBe("Wait - DANGER: the sniper could kill Mario (up to 10)");
    expect(game.do(hintFor(game).data.id).hp).toBe(10);
  });
});

describe("the forecast", () => {
  it("marks all that keeps Mario in a fire", () => {
    const game = play("@.", { "mario.hp": 10 }, { "@": ["mario", "key", "fire"] });
    expect(
      game.menu().map(({ id, forecast }) => `${id} ${forecast.harm} ${forecast.risk}`),
    ).toEqual(["move:e 0 none", "wait 20 deadly", "pickup:key 20 deadly", "reset 0 none"]);
  });

  it.each([
    [90, "deadly"],
    [180, "heavy"],
    [181, "light"],
  ])("calls a plant's 90 against %i HP %s", (hp, risk) => {
    expect(play("m.Y", { "mario.hp": hp }).menu()[0].forecast).toMatchObject({ harm: 90, risk });
  });

  it("adds up blows, their fire and the ground", () => {
    expect(play("mLB ..K").harm("move:e")).toBe(15 + 80 + 20 + 30);
  });

  it("takes the worse of a jump's two ends", () => {
    expect([play("m#K").harm("jump:e"), play("Km#").harm("jump:e")]).toEqual([30, 50]);
    expect(play("KM#").harm("jump:e")).toBe(0);
  });

  it("looks through a pipe, and at a shell's tile", () => {
    expect(play("@ | CK", {}, { "@": ["warp-pipe", "mario"] }).harm("warp")).toBe(30);
    expect(play("mDK").harm("move:e")).toBe(30);
  });

  it("knows that a star shields at once, and that a reset takes it away", () => {
    const game = play("@YK", alwaysHits, { "@": ["mario", "power-star"] });
    expect(game.harm("consume:power-star")).toBe(0);
    expect([game.do("es").harm("wait"), game.harm("reset")]).toEqual([0, 90]);
  });

  it("does not take healing off the harm, but judges the risk by the healed Mario", () => {
    const game = play("@Y", {}, { "@": ["mario", "super-mushroom", "fire"] });
    const { forecast } = game.menu().find(({ key }) => key === "em");
    expect([forecast.harm, forecast.risk]).toEqual([110, "heavy"]);
  });

  it("is 0 for the win, and for a blow that is sure to fell the only enemy", () => {
    expect(
      play("@PB", {}, { "@": ["mario", "key", "lava"] })
        .do("gk")
        .harm("rescue"),
    ).toBe(0);
    expect(play("mK", { ...alwaysHits, "mario.damage": 100 }).harm("attack:e")).toBe(0);
  });
});
