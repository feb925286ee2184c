import { describe, expect, it } from "vitest";
import { adventure } from "./support";

const legend = { M: ["raging-boom-boom"], Q: ["big-bob-omb"] };
const fight = (picture, rules = {}) => adventure(picture, { legend, rules });

describe("Raging Boom Boom", () => {
  const YARD = "......... ......... ....m...M ......... .........";
  const alone = { "raging-boom-boom.minions": 0 };

  it("marks a lane at any angle, to three tiles beyond Mario", () => {
    expect(fight("........M ......... ....m.... ......... .........").do("5").marks).toBe(
      "......... ......xx. ....xx... ..xx..... .x.......",
    );
  });

  it("charges once, and then lies open without a wall", () => {
    const game = fight(YARD).do("5");
    expect(game.actor("raging-boom-boom").intent).toBe("charge");
    expect([game.harm("wait"), game.harm("move:n")]).toEqual([1, 0]);
    expect(game.do("8").picture).toBe("......... ....m.... .M....... ......... .........");
    expect(game.do("1 a4").messages).toContain("Boom Boom is hit: 2 hits left.");
  });

  it("charges twice in a row after a hit", () => {
    const game = fight(YARD, alone).do("5 8 1 a4 6 5");
    expect(game.actor("raging-boom-boom")).toMatchObject({ intent: "charge", timer: 2 });
    expect(game.do("8").actor("raging-boom-boom")).toMatchObject({ intent: "charge", timer: 1 });
    expect(game.do("8").actor("raging-boom-boom").canBeStomped).toBe(true);
    expect(game.hp).toBe(3);
  });

  it("calls Spinies when he rallies", () => {
    expect(fight(YARD).do("5 8 1 a4 6").eventsOf("appeared")).toMatchObject([
      { actor: { kind: "spiny" } },
      { actor: { kind: "spiny" } },
    ]);
  });

  it("does not aim through a wall or across a pit, and stops at the brink", () => {
    expect(fight("m.#.M .....").actor("raging-boom-boom").intent).toBe("chase");
    expect(fight("m.:.M .....").actor("raging-boom-boom").intent).toBe("chase");
    expect(fight(":.m..M ......").do("5 2").picture).toBe(":M.... ..m...");
  });
});

describe("Big Bob-omb", () => {
  const QUARRY = "......... ......... ...m...Q. ......... .........";

  it("lobs a lit bomb onto the tile that he has marked", () => {
    const game = fight(QUARRY).do("5");
    expect([game.harm("wait"), game.harm("move:w")]).toEqual([1, 0]);
    expect(game.do("4").picture).toBe("......... ......... ..mo...Q. ......... .........");
    expect(game.actor("bob-omb").timer).toBe(3);
  });

  it("is hit at once by a bomb that is kicked into him, and bounds away", () => {
    const game = fight(QUARRY).do("5 4 6");
    expect(game.messages).toContain("Big Bob-omb is hit: 3 hits left.");
    expect(game.picture).toBe("......Q.. ......... ..m...... ......... .........");
  });

  it("throws one more bomb after a hit", () => {
    expect(fight(QUARRY).do("5 4 6 5").actor("big-bob-omb").marks).toHaveLength(2);
  });

  it("walks out of the blast of a bomb that misses him", () => {
    const game = fight("......... ...m..... .......Q. ......... .........");
    expect(game.do("5 4 6 5 5").actor("big-bob-omb").hp).toBe(4);
  });

  it.each(["m........ ......... .......Q.", QUARRY])("is never hurt by waiting in %s", (map) => {
    const game = fight(map);
    for (let turn = 0; turn < 20 && !game.isOver; turn++) game.do("5");
    expect([game.outcome, game.actor("big-bob-omb").hp]).toEqual(["lost", 4]);
  });
});
