import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeKeys } from "../../src/ui/screen/keys/key-decoder";
import { Keymap } from "../../src/ui/screen/keys/keymap";
import { Painter } from "../../src/ui/screen/paint/painter";
import { emulator, pictureOf, strangeCodes, textOf } from "../support/emulator";
import { alwaysHits } from "../support/play";
import { crowdedGames, runOptions } from "../support/properties";
import { recorded, recordedOn } from "../support/recorded";
import { click, hover, placeOf, rowsOf, screenOf, USUAL } from "../support/screen";

const E = "\x1b";
function on(picture, rules = {}, legend = {}, options = {}) {
  const { game } = recordedOn(picture, { rules, legend });
  return { game, ...screenOf(game, options) };
}

describe("the screen", () => {
  it("shows map, state, goal and menu at 80x24", () => {
    const text = screenOf(recorded().game).text();
    for (const part of [
      "#___m___#",
      "100/100",
      "$0",
      "Goal: Collect",
      "Turn 1",
      "Seed 3",
      "5 wait",
      "wrench $200",
      "q quit",
    ]) {
      expect(text).toContain(part);
    }
  });

  it("marks a heavy risk as well as a deadly one", () => {
    expect(on("m.Y").text()).toMatch(
      /6!east[^]*^! RISK after 6: the Piranha Plant could take up to 90 HP$/m,
    );
    expect(on("B.m.Y").text()).toContain(
      "! DANGER after 4: Bowser could kill Mario (up to 100); RISK after 6",
    );
    expect(on("m.K").text()).not.toMatch(/6!|RISK/);
  });

  it("keeps a long menu whole in the smallest window", () => {
    const things = [
      "wrench",
      "super-mushroom",
      "power-star",
      "fire-flower",
      "key",
      "coin",
      "bottle",
    ];
    const { game, type } = on(
      "O@P",
      {},
      { "@": ["mario", ...things, ...things] },
      { size: { width: 64, height: 20 } },
    );
    const text = type("gw", "gm", "gs", "gf", "gk");
    expect([game.menu().length > 20, text.includes("OmP")]).toEqual([true, true]);
    for (const { key } of game.menu()) expect(text).toMatch(new RegExp(`(^| )${key} `, "m"));
  });

  it("scrolls with Mario", () => {
    const { type } = on(`m${".".repeat(200)}$`);
    expect(type("6".repeat(199))).toContain("m.$");
  });

  it("shows a tree under a coin by its background", () => {
    const { screen, text } = on("m$1", {}, { 1: ["sapling", "coin"] });
    const { x, y } = placeOf("m$$", text());
    const [bare, perched] = screen.shown.grid.styles.slice(y * 80 + x + 1);
    const paperOf = (style) => /48;5;(\d+)/.exec(style)[1];
    expect([paperOf(bare), paperOf(perched)]).toEqual(["233", "22"]);
  });

  it("writes nothing, and sets no timer, when nothing changes", () => {
    const { screen, type } = on("m.");
    type("6");
    expect([screen.render(), screen.delay]).toEqual(["", undefined]);
  });

  it("is not shifted by wide or combining characters", async () => {
    const text = "[[zone]]\nname = 'キノコ王国キノコ王国キノコ王国'\nmap = 'm.'";
    const terminal = emulator(80, 24);
    await terminal.feed(
      screenOf(
        recorded({ syntax: "toml", text }, "q\u0323\u0307王".repeat(30)).game,
      ).screen.render(),
    );
    const rows = textOf(terminal).split("\n");
    expect(rows[0]).toMatch(/^ {57}キノコ王国キノコ王国\.\.$/);
    expect(rows[1]).toMatch(/^ {57}HP \[/);
    expect(rows.at(-1)).toMatch(/^\? help/);
  });
});

describe("keys", () => {
  it("wait for an item's letter, and a wrong one is no command", () => {
    const { game, type } = on("@.", {}, { "@": ["mario", "wrench"] });
    expect(type("g")).toContain("w Pick up the Wrench");
    expect(type("6")).toContain('"6" was not a choice');
    expect(type("g", `${E}\r`)).not.toContain("Which one?");
    expect(game.stepsPlayed).toBe(0);
    expect(type("g\r")).toContain("Mario picks up the Wrench.");
    expect(type("01")).toContain("Mario drops the Wrench.");
  });

  it("ask before a reset", () => {
    const { game, type } = on("m.");
    expect(type("r")).toMatch(/A reset heals Mario[^]*only\s+one/);
    expect(game.stepsPlayed).toBe(0);
    expect(type("r")).toContain("The world is reset.");
    expect(type("r")).toContain("no reset left");
  });

  it.each([
    ["8", "The zone ends to the north."],
    ["w", "To warp, stand on a pipe"],
    ["e", "There is no item at hand to eat."],
    ["L", "Is Caps Lock on?"],
    ["z", "There is no turn to undo."],
  ])("say why %s does nothing", (key, why) => {
    expect(on("m.").type(key)).toContain(why);
  });

  it("that are held stop at damage", () => {
    const { game, type } = on("m..LLLLLLLLLL");
    type("6".repeat(50));
    expect(game.view().mario).toMatchObject({ x: 3, hp: 85 });
  });

  it("cut a flourish short", () => {
    const { game, screen, timed } = on("mL.");
    timed("6");
    expect(screen.delay).toBeGreaterThan(0);
    timed("l");
    expect([game.stepsPlayed, screen.delay]).toEqual([2, undefined]);
  });

  it("follow the settings, on the menu too", () => {
    const { game, type } = on("m.", {}, {}, { keymap: new Keymap(new Map([["reset", ["R"]]])) });
    expect(type("r")).toMatch(/does nothing here[^]*R reset/);
    type("RR");
    expect(game.view().resetsLeft).toBe(0);
  });

  it("open help, inventory, messages and a hint", () => {
    const { type } = on("mO", { "mario.coins": 200 });
    expect(type("o")).toContain("Hint (pw): Buy the Wrench");
    expect(type("pw", "i")).toContain("Wrench: 50 damage");
    expect(type("i", "m")).toContain("Turn 1: Mario buys a Wrench");
    expect(type("m", "?") + type(" ")).toMatch(/p +purchase[^]*C +warp pipe/);
  });

  it("undo a death from its summary", () => {
    const { type } = on("mB", alwaysHits);
    expect(type("5")).toMatch(/killed by fire after 1 turn[^]*play again +Tab other games +z undo/);
    expect(type("z")).toContain("100/100");
  });
});

describe("looking and travelling", () => {
  it("reads a tile by cursor or by pointing", () => {
    const { type, text } = on("m.K");
    const { x, y } = placeOf("m.K", text());
    const facts =
      /100\/100 HP;\s+punches\s+for\s+30\s+\(50%\).\s+Mario\s+needs\s+20\s+hits\s+\(50%\);\s+it\s+needs\s+4/;
    expect(type(hover({ x: x + 2, y }))).toMatch(facts);
    expect(type("x66")).toMatch(facts);
  });

  it("goes to the nearest coin, and stops at any key", () => {
    const { game, type, settle } = on("m......$");
    expect(type("tc", "4")).toContain("Mario stops.");
    expect(game.view().mario.x).toBe(1);
    type("tc");
    expect(settle()).toContain(".......m");
  });

  it("takes a click on a tile or on the menu", () => {
    const { game, type, text, settle } = on("m...w.");
    type(click(placeOf("w.", text())));
    type(click(placeOf("gw ", settle())));
    expect(game.view().inventory).toMatchObject([{ kind: "wrench" }]);
  });
});

const tactical = {
  head: 'edition = "adventure"\ndescription = "Leap, 王."',
  rules: { "mario.hp": 9 },
  legend: { "@": ["mario", "fire-flower"] },
};

const crowdedLevels = fc
  .array(fc.constantFrom(..."............#=:LgKFDSoHTIb$f^>O"), { minLength: 41, maxLength: 41 })
  .map((tiles) => ({
    picture: tiles.toSpliced(17, 0, "@").join("").match(/.{7}/g).join(" "),
    options: tactical,
  }));

it.each([
  ["classic", crowdedGames, ""],
  ["the adventure", crowdedLevels, "aaaff\r\rHJKL"],
])(
  "%s looks the same patched as repainted, after any keys and resizes",
  async (_name, games, ownKeys) => {
    const size = fc.record({
      width: fc.integer({ min: 15, max: 110 }),
      height: fc.integer({ min: 4, max: 36 }),
    });
    const point = fc.record({ x: fc.nat(79), y: fc.nat(23) });
    const step = fc.oneof(
      {
        weight: 16,
        arbitrary: fc.constantFrom(..."12346789123467895gedp0cwmsfrxtoiz? \r\t王", ...ownKeys),
      },
      { weight: 3, arbitrary: fc.constant("tick") },
      point.map(click),
      point.map(hover),
      size,
    );
    const steps = fc.array(step, { minLength: 40, maxLength: 40 });
    const themes = fc.constantFrom("default", "high-contrast", "mono");
    const property = fc.asyncProperty(
      games,
      steps,
      themes,
      async ({ picture, options }, inputs, theme) => {
        const { game } = recordedOn(picture, options, "e\u0301\u0323王国");
        const { screen } = screenOf(game, { theme });
        const patched = emulator(USUAL.width, USUAL.height);
        let bytes = `${E}[?1049h${E}[?7l`;
        for (const input of inputs) {
          if (input === "tick") screen.tick();
          else if (typeof input === "string") screen.take(decodeKeys(input).inputs);
          else {
            await patched.feed(bytes);
            bytes = "";
            patched.resize(input.width, input.height);
            screen.resize(input);
          }
          bytes += screen.render();
        }
        await patched.feed(bytes);
        const repainted = emulator(patched.cols, patched.rows);
        await repainted.feed(`${E}[?7l${new Painter().paint(screen.shown.grid)}`);
        expect(strangeCodes(bytes)).toEqual([]);
        expect(pictureOf(patched)).toEqual(pictureOf(repainted));
        expect(textOf(repainted).split("\n")).toEqual(rowsOf(screen.shown.grid));
      },
    );
    await fc.assert(property, runOptions(100));
  },
);
