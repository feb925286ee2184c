import { describe, expect, it } from "vitest";
import { describeTile } from "../../src/ui/wording/descriptions/look";
import { adventure } from "./support";

const legend = {
  1: ["raging-boom-boom"],
  2: ["big-bob-omb"],
  3: ["mario", "fire-flower"],
  4: ["mario", "ice-flower"],
  5: ["mario", "quake-badge"],
};
const fight = (picture, poise = 1, rules = {}) =>
  adventure(picture, { legend, rules: { "bosses.poise": poise, ...rules } });
const bossOf = (game) => game.view().actors.find((actor) => actor.boss);

describe("a boss with poise", () => {
  it.each([..."MQUVGB12"])("%s is knocked open by a shell, and can then be stomped", (glyph) => {
    // King Boo is closed only after a step toward him.
    const [picture, choices] = glyph === "G" ? ["m.D.G", "6 6"] : [`mD..${glyph}`, "6"];
    const game = fight(picture);
    const { hp } = bossOf(game);
    game.do(choices);
    expect(game.eventsOf("staggered")).toMatchObject([{ left: 0 }]);
    expect(bossOf(game)).toMatchObject({ hp, marks: [], canBeStomped: true });
  });

  it("shrugs a blow off when the rule is off", () => {
    const game = fight("mD..M", 0).do("6");
    expect([game.eventsOf("staggered"), bossOf(game).canBeStomped]).toEqual([[], false]);
  });

  it("tells how many blows are left", () => {
    const game = fight("mD..M", 3).do("6");
    expect(game.messages).toContain("Boom Boom staggers: 2 more blows will knock him open.");
    const [text] = describeTile(game.view().tileAt(bossOf(game)), game.view());
    expect(text).toContain("or once knocked open by 2 blows.");
  });

  it("takes one blow more each time", () => {
    const game = fight("3...M", 1, { "boom-boom.minions": 0 }).do("consume:fire-flower");
    expect(game.do("f6").messages).toContain("Boom Boom is knocked open.");
    expect(game.do("f6").messages).toContain("Boom Boom is hit: 3 hits left.");
    expect(game.do("f6").messages).toContain(
      "Boom Boom staggers: 1 more blow will knock him open.",
    );
  });

  it("is staggered by ice, and by a badge's shove", () => {
    expect(fight("4...M").do("consume:ice-flower f6").eventsOf("staggered")).toHaveLength(1);
    expect(fight("5..M").do("pickup:quake-badge a6").eventsOf("staggered")).toHaveLength(1);
  });

  it("is not hit in the turn in which it is knocked open", () => {
    const game = fight("...o. mD.oM").do("6");
    expect(game.eventsOf("exploded")).toHaveLength(2);
    expect(bossOf(game)).toMatchObject({ hp: 4, canBeStomped: true });
    expect(bossOf(game).boss.blowsToOpen).toBe(2);
  });

  it("can be shoved only while it lies open, and a fall is a hit", () => {
    expect(fight("mM:").ids).not.toContain("shove:e");
    const game = fight("..... mDM.. ..:..", 1, { "bosses.open": 4 }).do("6 9 6 2");
    expect(game.messages).toContain("Boom Boom falls into the pit: 3 hits left.");
  });

  it("calls Koopas when it rallies, up to their number", () => {
    const game = fight("mDM....", 1, { "bosses.koopas": 3, "boom-boom.minions": 0 });
    expect(game.do("6 a6 5").eventsOf("appeared")).toHaveLength(2);
  });
});
