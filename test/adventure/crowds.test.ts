import { describe, expect, it } from "vitest";
import { adventure } from "./support";

const capped = (most, picture, { rules, ...options } = {}) =>
  adventure(picture, { ...options, rules: { "enemies.most": most, "mario.hp": 99, ...rules } });
const kinds = (game) => game.view().actors.map(({ kind }) => kind);
const intents = (game) => game.view().actors.map(({ intent }) => intent);

describe("at enemies.most", () => {
  it("a shell and a pile stay down, and get up one at a time as there is room", () => {
    const game = capped(1, "m.g#Dr", { rules: { "dormant-koopa.turns": 1, "bone-pile.turns": 1 } });
    expect(intents(game)).toEqual(["chase", "stay", "stay"]);
    expect(intents(game.do("leap:e"))).toEqual(["wake", "stay"]);
    expect(kinds(game.do("wait*5"))).toEqual(["koopa", "bone-pile"]);
  });

  it("a bullet does not count, and is still fired", () => {
    expect(kinds(capped(1, "m......I").do("wait"))).toContain("bullet-bill");
    const game = capped(1, "m#D#.....b", { rules: { "dormant-koopa.turns": 1 } });
    expect(kinds(game.do("wait"))).toContain("koopa");
  });

  it.each([
    ["a Magikoopa", "m=.W"],
    ["Lakitu", "m.....l"],
    ["a nest", "m#..<"],
    ["a sprout", "m#+.#T"],
    ["King Bob-omb", "....... ...m..Q"],
    ["Big Bob-omb", "....... ...m..1"],
    ["Lakithunder", "m.....V"],
    ["King Boo", "....... m.....G"],
  ])("%s makes nothing, and does not say that it will", (_who, picture) => {
    const options = { legend: { 1: "big-bob-omb" }, rules: { "big-bob-omb.bombs": 3 } };
    const [full, roomy] = [capped(1, picture, options), capped(2, picture, options)];
    const counts = [];
    for (let turn = 0; turn < 8; turn++) {
      expect(intents(full)).not.toContain("summon");
      expect(kinds(full.do("wait"))).toHaveLength(1);
      counts.push(kinds(roomy.do("wait")).length);
    }
    expect(Math.max(...counts)).toBe(2);
  });

  it("a Magikoopa leaves the bricks alone", () => {
    expect(capped(1, "m=.W").do("wait").marks).toBe("x...");
  });

  it("the enemy of a wave waits for room", () => {
    const game = capped(1, "m:g:#1#2", {
      goal: "survive",
      legend: { 1: ["koopa", { wave: 1 }], 2: ["koopa", { wave: 3 }] },
    }).do("wait*8");
    expect(kinds(game)).toEqual(["goomba"]);
    expect(kinds(game.do("leap:e wait"))).toEqual(["koopa"]);
  });

  it("the clock's Lakitu still comes", () => {
    expect(kinds(capped(1, "m.....#T", { head: "clock = 1" }).do("wait"))).toContain("lakitu");
  });
});
