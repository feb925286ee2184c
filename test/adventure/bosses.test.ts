import { describe, expect, it } from "vitest";
import { foesOf, moveAndMarksText } from "../../src/ui/wording/descriptions/intents";
import { describeTile } from "../../src/ui/wording/descriptions/look";
import { adventure } from "./support";

const look = (game, kind) => describeTile(game.view().tileAt(game.actor(kind)), game.view())[0];
const YARD = "#.m...M #...... #......";

describe("a boss", () => {
  it("shows its hits left and what hurts it, and refuses a stomp while it is closed", () => {
    const game = adventure("m.M");
    expect(look(game, "boom-boom")).toContain("4 hits left; hurt only after a charge into a wall.");
    expect(() => game.do("a6")).toThrow("cannot be stomped now. 4 hits left; hurt only after");
    expect(adventure("mM.:").ids).not.toContain("shove:e");
  });

  it("says when a blow would have hurt", () => {
    const game = adventure("mD..M").do("6");
    expect(game.messages).toContain(
      "Boom Boom shrugs it off: hurt only after a charge into a wall.",
    );
    expect(game.actor("boom-boom").hp).toBe(4);
  });

  it("closes with a hit, so that stomps do not chain on it, and then calls minions", () => {
    const game = adventure(YARD).do("5 2 3 a7");
    expect(game.messages).toContain("Boom Boom is hit: 3 hits left.");
    expect(game.actor("boom-boom")).toMatchObject({ canBeStomped: false, intent: "rally" });
    expect(game.do("6").picture).toBe("#M....K #..m..K #......");
  });

  it("pays its bounty at the last hit, and is one defeat", () => {
    const game = adventure(YARD, { goal: "clear", rules: { "boom-boom.hp": 1 } }).do("5 2 3 a7");
    expect([game.outcome, game.coins, game.view().enemiesDefeated]).toEqual(["won", 10, 1]);
  });

  it("takes its minions with it, and they pay nothing", () => {
    const game = adventure("mX.---B.... ...........", { rules: { "bowser.hp": 1 } }).do("5 6");
    expect([game.picture, game.coins]).toEqual([".m.---..... ...........", 20]);
    const king = adventure("......... ...m..Q.. .........", { rules: { "king-bob-omb.hp": 1 } });
    expect(king.do("5 5 5 a4 6").picture).toBe("......... .m....... .........");
    expect([king.coins, king.view().enemiesDefeated]).toEqual([10, 1]);
  });
});

describe("Boom Boom", () => {
  it("marks a lane, runs it, and lies open at the wall for four turns", () => {
    const game = adventure(YARD).do("5");
    expect(game.marks).toBe(".xxxxx. ....... .......");
    expect(game.do("2").picture).toBe("#M..... #.m.... #......");
    expect(game.do("3 5 5").actor("boom-boom").canBeStomped).toBe(true);
    expect(game.do("5").actor("boom-boom").canBeStomped).toBe(false);
  });

  it("is not opened by the brink of a pit, or by running into Mario", () => {
    const brink = adventure(":.m...M .......").do("5 2");
    expect([brink.picture, brink.eventsOf("opened")]).toEqual([":M..... ..m....", []]);
    const hit = adventure("#.m...M").do("5 5");
    expect([hit.picture, hit.hp, hit.eventsOf("opened")]).toEqual(["#.mM...", 2, []]);
  });

  it("runs down his friends, and breaks a brick", () => {
    expect(adventure("=m.D..M .......").do("5 2").picture).toBe(".M..... .m.....");
  });
});

describe("King Bob-omb", () => {
  it("throws bombs behind Mario, and is hurt by one that is kicked back", () => {
    const game = adventure("......... ...m..Q.. .........");
    expect(game.do("5").picture).toBe("......... ...m..Q.. .o.......");
    expect(game.do("5 5 a4 6").messages).toContain("King Bob-omb is hit: 3 hits left.");
  });

  it("takes one hit from two blasts at once, and none from a shell", () => {
    expect(adventure("mD...oQ .....o.").do("6").actor("king-bob-omb").hp).toBe(3);
    expect(adventure("mD...Q").do("6").actor("king-bob-omb").hp).toBe(4);
  });
});

describe("Chill Bully", () => {
  it("is lured to the brink, shoved in, and climbs back", () => {
    const game = adventure(":mU...... :........").do("5");
    expect(game.marks).toBe("xx....... xxx......");
    expect(game.do("a6").picture).toBe(":U.m..... :........");
    expect(game.do("4 4").messages).toContain("Chill Bully falls into the pit: 4 hits left.");
    expect(game.picture).toBe(":.m..US.. :....S...");
  });

  it("loses no turn to a shove, and allows no second until he has struck", () => {
    const game = adventure("mU.....");
    expect(game.film("6 6")).toEqual(["m.U....", ".mU...."]);
    expect(game.ids).not.toContain("shove:e");
    expect(game.do("5").ids).toContain("shove:e");
  });
});

describe("Lakithunder", () => {
  const rules = { "lakithunder.minions": 1 };

  it("calls a flier, and marks an X on Mario", () => {
    const game = adventure("......... ......... ..m....V. ......... .........", { rules });
    expect(game.do("5 5").marks).toBe("x...x.... .x.x..... ..x...... .x.x..... x...x....");
  });

  it("sinks once his fliers are down", () => {
    const game = adventure("m.::V:: .......", { rules: { ...rules, "lakithunder.reach": 1 } });
    expect(game.do("5 5").picture).toBe("m.F:.:: ...V...");
    expect(game.do("a6").actor("lakithunder").intent).toBe("sink");
    expect(game.do("5").actor("lakithunder").canBeStomped).toBe(true);
  });
});

describe("Bowser", () => {
  it("is not said to punch with his breath", () => {
    expect(adventure("m..B").do("5 5").messages.join(" ")).toMatch(/Bowser hits Mario/);
  });

  const HALL = "......... ......... ......... ..m....B. ......... ......... .........";

  it("marks his breath, and is open after it", () => {
    const game = adventure("....... ....... m...B.. ....... .......").do("5");
    expect(game.marks).toBe("x...... xxx.... xxxx... xxx.... x......");
    expect(moveAndMarksText(foesOf(game.view())[0], game.view())).toBe(
      "breathes fire; marks 12 tiles from 2 north to 2 south, Mario's too",
    );
    expect(game.do("a9 5 5 a3").messages).toContain("Bowser is hit: 5 hits left.");
  });

  /** In the turn before he aims, with so many hits left. */
  const wounded = (picture, hp) => {
    const game = adventure(picture);
    [...game.world.actors].find(({ kind }) => kind === "bowser").hp = hp;
    return game;
  };

  it("leaps in his second phase, and breaks the floor", () => {
    const game = wounded(HALL, 4).do("5 a6");
    expect(game.picture).toBe(
      "......... ......... .L.L..... ..B.m.... .L.L..... ......... .........",
    );
    expect(game.actor("bowser").canBeStomped).toBe(true);
  });

  it("breathes straight after a leap in his third", () => {
    const game = wounded(HALL, 2).do("5 a6");
    expect(game.actor("bowser")).toMatchObject({ canBeStomped: false, intent: "breathe" });
  });

  it("breaks no floor that a way needs", () => {
    const game = wounded("####...... ....m....B #####.....", 4);
    expect(
      game
        .do("5 a6")
        .picture.split(" ")
        .map((row) => row.slice(0, 5)),
    ).toEqual(["####.", "....B", "#####"]);
    const door = wounded("..#....... ..#m.....B .......... ..#.......", 4);
    expect(door.do("5 a6").picture.split(" ")[2].slice(0, 3)).toBe("...");
  });

  it("loses a phase to the axe on the bridge, which stays, and nothing off it", () => {
    const game = adventure("mX.---B.... ...........").do("5 6");
    expect([game.actor("bowser").hp, game.view().groundRows()[0]]).toEqual([4, ".X.---....."]);
    expect(adventure("mX.---..B").do("6").messages).toContain(
      "The axe tips the bridge, but no enemy is on it.",
    );
  });
});

describe("the axe", () => {
  it("tips off the Bully that shoves Mario onto it", () => {
    const game = adventure("Xmu", { legend: { u: ["bully", "bridge"] } }).do("5");
    expect(game.picture).toBe("m.-");
  });
});

describe("King Boo", () => {
  const rules = { "king-boo.minions": 0 };

  it("hides from a step toward him, and is open after one that is not", () => {
    const game = adventure("m..G ....", { rules }).do("6");
    expect(game.actor("king-boo")).toMatchObject({ intent: "hide", canBeStomped: false });
    expect(game.do("5").actor("king-boo").intent).toBe("hide");
    expect(game.do("4").actor("king-boo").canBeStomped).toBe(true);
  });

  it("has doubles, which do not hide, and pop for nothing", () => {
    const game = adventure("........m.......G", { rules: { "king-boo.minions": 1 } }).do("5");
    expect(game.picture).toBe(".....G..m...G....");
    expect(game.view().actors.map(({ appearance }) => appearance.name)).toContain(
      "King Boo's double",
    );
    expect(game.film("6 a6")).toEqual([".....G...m.G.....", ".....G.....m....."]);
    expect([game.eventsOf("popped").length, game.eventsOf("defeated")]).toEqual([1, []]);
    expect(game.actor("king-boo").hp).toBe(5);
    expect([game.coins, game.view().enemiesDefeated]).toEqual([0, 0]);
  });
});
