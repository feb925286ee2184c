import { describe, expect, it, vi } from "vitest";
import { ActorView } from "../../src/playthrough/actor-view";
import { Keymap } from "../../src/ui/screen/keys/keymap";
import { readSettings } from "../../src/ui/settings/settings";
import { adventureText } from "../adventure/support";
import { recorded, recordedOn } from "../support/recorded";
import { click, hover, NARROW, placeOf, screenOf } from "../support/screen";

const E = "\x1b";
const FIERY = { legend: { "@": ["mario", "fire-flower"] } };

function on(picture, level = {}, options = {}) {
  const { game } = recorded({ syntax: "toml", text: adventureText(picture, level) });
  const screen = screenOf(game, options);
  const place = (words, right = 0) => {
    const { x, y } = placeOf(words, screen.text());
    return { x: x + right, y };
  };
  return { game, place, ...screen };
}
const keymapOf = (keys) => new Keymap(readSettings(`[keys]\n${keys}`).keys);
const flat = (text) => text.replace(/\s+/g, " ");

describe("wide tiles", () => {
  const rows = ["#".repeat(24), `#m${".".repeat(21)}#`, ...Array(8).fill(`#${".".repeat(22)}#`)];
  const level = [...rows, "#".repeat(24)].join(" ");

  it("show a level of 24 by 11 whole at 80x24, with the panel", () => {
    const text = on(level, { head: "par = 9" }).text();
    expect(text.match(/^#{48}|^##.{44}##/gm)).toHaveLength(11);
    expect(text).toMatch(/Hearts 3\/3 <3 <3 <3[^]*\$0 {2}Leap ready[^]*Goal: [^]*Turn 1 {2}Par 9/);
    expect(text).not.toMatch(/Hit|Seed/);
  });

  it("leave the panel more rows in a tall window", () => {
    const { text } = on("m.......gKFSzpuoHTWd", {}, { size: { width: 120, height: 40 } });
    expect(text().match(/ asleep$/gm)).toHaveLength(12);
  });

  it("scroll in the smallest window, where the mouse still finds them", () => {
    const { game, type, place } = on(
      `m${".".repeat(40)}$.`,
      {},
      { size: { width: 64, height: 20 } },
    );
    expect(type("6".repeat(38))).toContain("m . . $ .");
    type(click(place("m . . $", 3)));
    expect(game.view().mario.x).toBe(39);
    expect(type(hover(place("$ .", 1)))).toContain("Coin: worth $1");
  });

  it.each([
    ["grounds", "m#=:L.", "", "m ##==::LL."],
    ["where a step hurts", ".m.g", "", ". m ! g"],
    ["that waiting hurts", "..mg", "", ". . m!g"],
    ["where a leap hurts", "m..S", "", "m . ! S"],
    ["a sleeper", "m.......g", "", ". g'"],
    ["marks", "T...m..", "5", "T [][![!m![!."],
    ["a rest", "T..m. #####", "5 5", "T`. . m ."],
    ["a fuse, whose marks do not hurt yet", ".mo..", "5", ". m]o2[]."],
    ["a shell's sleep", "m.K", "a6", ". m D6"],
    ["a bullet's heading", "m.....I", "5", "m . ()[][]b4I`"],
    ["the pit under a flier", "m..:F", "5", "F:."],
  ])("tell %s without colour", (_name, picture, keys, row) => {
    const { type } = on(picture, {}, { theme: "mono" });
    expect(type(...keys.split(" "))).toContain(row);
  });

  it("light up whole under the cursor, and along a strike", () => {
    const { screen, type, timed, text, place } = on("T..m. .....");
    const inverse = () => screen.shown.grid.styles.filter((style) => /(^|;)7$/.test(style)).length;
    timed("5", 2000, "2");
    text();
    expect(inverse()).toBe(8);
    type("x", "4");
    expect([inverse(), place("m .").x % 2]).toEqual([2, 0]);
  });

  it("ask each enemy for its intent once a turn", () => {
    const intent = vi.spyOn(ActorView.prototype, "intent", "get");
    on("m...gK").type("a", `${E}${E}`, "x", "\t");
    expect(intent).toHaveBeenCalledTimes(2);
    intent.mockRestore();
  });
});

describe("a leap", () => {
  const ROOM = "..K.. ..... ..m.g ..... S....";

  it.each(["a", " "])("is shown on the map and the pad after %j", (key) => {
    const text = on(ROOM, {}, { size: NARROW }).type(key);
    expect(text).toMatch(/7 \. K8\. 9\)[^]*4\)\. m \. g6/);
    expect(text).toMatch(/8 stomp K: bounces[^]*6 stomp g: defeats 1[^]*1 -/);
  });

  it("says where it would hurt or win", () => {
    expect(on("m..S").type("a")).toMatch(/m \. 6!S[^]*6!east: hurt[^]*HURT: 6 beside the Spiny/);
    expect(on("m.g", { goal: "clear" }).type("a")).toContain("stomp g: wins");
  });

  it.each([["a6"], ["al"], [" ", `${E}[C`], ["L"], [`${E}[1;2C`], ["aL"], ["0", "2"]])(
    "is made by %j",
    (...keys) => {
      const { game, type } = on(ROOM.replace("..K..", "#.K.#"));
      type(...keys);
      expect(game.lastAction).toBe("leap:e");
    },
  );

  it("is made by Shift with the keys of the corners", () => {
    const ways = ["1;2H", "5;2~", "1;2F", "6;2~"].map((code) => {
      const { game, type } = on("..... ..... ..m.. ..... .....");
      type(`${E}[${code}`);
      return game.lastAction;
    });
    expect(ways).toEqual(["leap:nw", "leap:ne", "leap:sw", "leap:se"]);
  });

  it("is made by a click on its tile, and told in full on pointing", () => {
    const { game, type, place } = on(ROOM);
    type("a");
    expect(flat(type(hover(place("_K_8", 1))))).toContain(
      "The Koopa becomes a shell. He bounces off.",
    );
    type(hover(place("Hearts")));
    type(click(place("/g\\6", 1)));
    expect(game.lastAction).toBe("leap:e");
    const direct = on(ROOM, {}, { size: NARROW });
    direct.type(click(direct.place("m ! g", 4)));
    expect(direct.game.lastAction).toBe("leap:e");
  });

  it("takes one button, and says why when it cannot be made", () => {
    const { game, type, text } = on(ROOM);
    expect(text().match(/leap, stomp 6 8|leap [nesw]/g)).toEqual(["leap, stomp 6 8"]);
    expect(type("a", "1")).toMatch(/The Spiny cannot be stomped.\nLeap which way/);
    expect(type("q")).toContain('"q" is no direction');
    expect(game.stepsPlayed).toBe(0);
    expect(type("a7", "a")).toMatch(/Leap in 2 turns[^]*Mario can leap again in 2 turns/);
    expect(on("m#.").type("a")).toMatch(/nowhere to land[^]*Space leap: no room/);
  });

  it("is listed under 0 with what comes of it", () => {
    expect(flat(on("S..m.g").type("0"))).toContain(
      "1 Stomp the Goomba, east (defeats 1) 2!Leap west (hurt by Spiny) 3 Reset the level",
    );
  });

  it("has a twin in the throw", () => {
    const { game, type } = on("@....S", FIERY);
    expect(type("f")).toContain("needs a power-up");
    expect(type("ef")).toContain("f throw");
    expect(type("f")).toMatch(/S6[^]*6 east: defeats 1/);
    type("l");
    expect(game.lastAction).toBe("throw:e");
  });

  it("leaves classic's keys alone", () => {
    const { game } = recordedOn("m...");
    const { type } = screenOf(game);
    expect(type("a")).toContain('The key "a" does nothing here.');
    expect(type("L")).toContain("Caps Lock");
    type(`${E}[1;2C`);
    expect(game.lastAction).toBe("move:e");
    expect(type("x", `${E}[1;2C`)).toContain("1 east: Dirt");
  });
});

describe("bindings", () => {
  it.each([
    ['wait = "a"', "a", "wait"],
    ['wait = "a"', " 6", "leap:e"],
    ['wait = " "', " ", "wait"],
    ['wait = "L"', "L", "wait"],
    ['wait = "a"\nundo = " "', "\x7f6", "leap:e"],
    ['east = ["д", ";"]', "Д", "leap:e"],
    ['east = "д"', "L", ""],
    ['leap = ","', ",6", "leap:e"],
    ['leap = ","', "a6", "move:e"],
    ['throw = "T"', "efT6", "throw:e"],
    ['throw = "f"', "eff6", "throw:e"],
    ['fill = "F"\nlook = "f"', "efF6", "throw:e"],
  ])("%j make %j a %j", (keys, typed, action) => {
    const { game, type } = on("@...", FIERY, { keymap: keymapOf(keys) });
    type(...typed);
    expect(game.lastAction).toBe(action);
  });

  it("show in the welcome, the menu and the help", () => {
    const { text, type } = on("m..", {}, { keymap: keymapOf('wait = "a"') });
    expect(flat(text())).toMatch(/Press Space to leap.*Space leap/);
    expect(type("?")).toMatch(/^Space +shows where Mario can leap/m);
  });

  it("may not give leap a key that is taken", () => {
    expect(() => keymapOf('leap = "x"')).toThrow("bound twice: to look and to leap");
  });
});

describe("a choice that hurts", () => {
  it.each([["6"], ["L"], ["a6"], ["0", "1"], ["click"]])("waits for Enter after %j", (...keys) => {
    const { game, type, place } = on("m... ..S.");
    const asked = type(...keys.map((key) => (key === "click" ? click(place("m !", 2)) : key)));
    expect(flat(asked)).toContain("Mario would be beside the Spiny, and lose a heart. Press Enter");
    expect(game.stepsPlayed).toBe(0);
    expect(type("\r")).toContain("Mario is beside the Spiny, which pricks him: he loses a heart.");
  });

  it.each([
    ["T..m. .....", "5 5", "on a tile that the Thwomp strikes"],
    ["...mo", "5 5 5", "in the Bob-omb's blast"],
    ["m..I ....", "5 5", "in the Bullet Bill's path"],
  ])("in %s says how", (picture, keys, how) => {
    expect(flat(on(picture).type(...keys.split(" ")))).toContain(`Wait? Mario would be ${how},`);
  });

  it("says when it is the last heart", () => {
    const text = on("m.g", { rules: { "mario.hp": 1 } }).type("6");
    expect(text).toMatch(/lose his last heart[^]*! DANGER: 6 beside the Goomba/);
  });

  it("gives way to another choice", () => {
    const { game, type } = on("m.g");
    type("6", "6", "L");
    expect([game.stepsPlayed, game.lastAction]).toEqual([1, "leap:e"]);
  });

  it("does not wait if only the reset is unhurt, or if the settings say so", () => {
    const trapped = on("SmS");
    const careless = on("m.g", {}, { confirmsHarm: readSettings("confirm = false").confirm });
    for (const { game, type } of [trapped, careless]) {
      type("6");
      expect(game.view().mario.hp).toBe(2);
    }
  });

  it("is confirmed by no held key", () => {
    const hold = (key) => [key, 400, ...Array(20).fill([key, 30]).flat(), 2000];
    const walker = on("m.g");
    walker.timed(...hold("6"));
    const eater = on(".@g", FIERY);
    eater.timed("e", 500, ...hold("\r"));
    expect([walker.game.stepsPlayed, eater.game.stepsPlayed]).toEqual([0, 0]);
    expect(eater.text()).toContain("do it anyway");
  });
});

describe("words on the screen", () => {
  it("give the chain, and each enemy's next move, the menacing first", () => {
    const text = on("m.g.K... ........ ..T..... ........").type("L");
    expect(text).toMatch(/Chain 1: next pays \$2[^]*T Thwomp +may take aim\n.*K Koopa +chases/);
  });

  it("say what a step or a shove brings about", () => {
    expect(on("mS:.......g").text()).toContain("6 shove: defeats 1");
  });

  it("give a rule, a next move and a mark's owner on looking", () => {
    const { type } = on("T..m. .....");
    expect(flat(type("5", "x", "\t"))).toMatch(/Thwomp: marks 5 tiles.* Next: strikes\./);
    expect(flat(type("6", "6"))).toContain(
      "Marked by the Thwomp, which strikes next. Here Mario would be on a tile that",
    );
  });

  it("keep a world's lesson in sight, but not a classic world's description", () => {
    const head = 'description = "Mind the gap."';
    const { text, type } = on("m..", { head });
    expect([text(), type("646464"), type("a")]).toEqual(
      Array(3).fill(expect.stringContaining("Mind the gap.")),
    );
    expect(screenOf(recordedOn("m..", { head }).game).text()).not.toContain("Mind the gap.");
  });

  it("explain the keys, the rules and the signs in the help", () => {
    const { type } = on("m..");
    const help = type("?") + type(" ") + type(" ");
    expect(help).toMatch(
      /Space +shows[^]*Shift +with a direction[^]*plain arrow, which walks[^]*exactly two tiles[^]*g' +asleep/,
    );
    expect(help).not.toMatch(/bottle|smash/);
  });
});
