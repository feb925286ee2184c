import { describe, expect, it } from "vitest";
import { Recording } from "../../src/playthrough/game-file/recording";
import { Replay } from "../../src/playthrough/game-file/replay";
import { castLines } from "../../src/ui/screen/cast";
import { adventureText } from "../adventure/support";
import { emulator, textOf } from "../support/emulator";
import { recorded, recordedOn } from "../support/recorded";
import { filmOf, NARROW, placeOf, screenOf, styleOf } from "../support/screen";

const FIELD = ".........";
const level = (row, more) =>
  recorded({ syntax: "toml", text: adventureText(`${FIELD} ${row} ${FIELD}`, more) });
const on = (game, options) => ({ game, ...screenOf(game, { confirmsHarm: false, ...options }) });
const zone = (name, row) => `[[zone]]\nname = "${name}"\nmap = '${row}'\n`;
const PIPES = `[legend]\n"@" = ["warp-pipe", "mario"]\n${zone("Up", "+.@.+")}${zone("Down", "L.C.L")}`;
const BOMB = "mo....=.S";

describe("an animation", () => {
  it("lifts a leap over the ground, while its target waits", () => {
    const shown = on(level(".m.g....S").game, { size: NARROW });
    const { x, y } = placeOf("m ! g", shown.text());
    const { frames } = filmOf(shown, "L");
    const rows = frames.map((frame) => frame.split("\n").map((row) => row.slice(0, 26)));
    expect(rows.slice(0, 3).map((frame) => frame[y - 1].indexOf("m"))).toEqual([
      x + 1,
      x + 2,
      x + 3,
    ]);
    expect(rows.slice(0, 4).map((frame) => frame[y][x + 4])).toEqual(["g", "g", "g", "m"]);
  });

  it("slides a shell through its victims, and counts up what they pay", () => {
    const { frames } = filmOf(on(level("mD.g.g.g#").game, { size: NARROW }), "6");
    const rows = frames.map((frame) => /m .*##/.exec(frame)[0]);
    expect(rows.slice(0, 4).map((row) => row.indexOf("D") / 2)).toEqual([3, 4, 6, 7]);
    expect(rows.slice(0, 4).map((row) => row.split("g").length - 1)).toEqual([2, 2, 1, 0]);
    const sums = frames.map((frame) => frame.match(/\+\d/g)?.join(""));
    expect([...new Set(sums)]).toEqual(["+1", "+1+2", "+1+2+3", undefined]);
  });

  it("flashes a blast without the help of colour", () => {
    const shown = on(level(BOMB).game, { theme: "mono", size: NARROW });
    shown.type("6", "5");
    const { frames } = filmOf(shown, "5");
    expect(frames[2]).toMatch(/\\ \|\| \/[^]*--\*\*--[^]*\/ \|\| \\/);
    expect(frames.at(-1)).not.toContain("||");
  });

  it("lets a pipe swallow Mario, and opens the zone beyond", () => {
    const { frames } = filmOf(on(recorded({ syntax: "toml", text: PIPES }).game), "w");
    const maps = frames.map((frame) => /^ {20,30}(\S+)/m.exec(frame.replace(/^.*\n/, ""))[1]);
    expect(maps).toEqual(["+.m.+", "+.C.+", ".C.", ".m.", "L.m.L", "L.m.L", "L.m.L"]);
  });

  describe.each([
    ["a leap", () => level("m.g.g...S"), "L"],
    ["a long chain", () => level("mDggggggg"), "6"],
    [
      "a throw",
      () => level("@...g...S", { legend: { "@": ["mario", "fire-flower"] } }),
      "ef",
      "f6",
    ],
    ["a blast", () => level(BOMB), "6", "5", "5"],
    ["a hurt", () => recordedOn("mL."), "6"],
    ["a star", () => recordedOn("@.", { legend: { "@": ["mario", "power-star"] } }), "es"],
    ["a warp", () => recorded({ syntax: "toml", text: PIPES }), "w"],
    ["a win", () => level("m.>......"), "L"],
  ])("of %s", (_name, make, ...keys) => {
    const before = (options) => {
      const shown = on(make().game, options);
      shown.type(...keys.slice(0, -1));
      return shown;
    };

    it("is over in 250 ms, and ends on the screen and the game that there are without it", () => {
      const [moving, still] = [before(), before({ isAnimated: false })];
      const [film, picture] = [filmOf(moving, keys.at(-1)), filmOf(still, keys.at(-1))];
      expect([film.ms > 0, film.ms <= 250, picture.ms]).toEqual([true, true, 0]);
      expect(moving.screen.shown.grid).toEqual(still.screen.shown.grid);
      expect(moving.game.sum()).toBe(still.game.sum());
    });

    it("gives way to the next key at once", () => {
      const { screen, timed, text } = before();
      timed(keys.at(-1), "m");
      expect([text().startsWith("Messages"), screen.delay]).toEqual([true, undefined]);
    });
  });

  it("drops frames rather than run late", () => {
    const { screen, timed } = on(level("m.g.g...S").game);
    timed("L", 250);
    screen.tick();
    expect(screen.delay).toBeUndefined();
  });

  it("is not played again by an undo", () => {
    const { screen, type, timed } = on(level("m.g.g...S").game);
    type("L", "L");
    timed("z");
    expect(screen.delay).toBeUndefined();
  });
});

it.each([
  [true, ["+1", "+1+2", "+1+2+3"]],
  [false, []],
])("a cast with animation %s shows the chain %j", async (isAnimated, sums) => {
  const { game, file } = level("mD.g.g.g#");
  game.step("shove:e");
  const [, ...events] = castLines(new Replay(new Recording(file.text)), styleOf(), isAnimated);
  const terminal = emulator(80, 24);
  const seen = new Set();
  for (const event of events) {
    await terminal.feed(JSON.parse(event)[2]);
    const shown = textOf(terminal).match(/\+\d/g);
    if (shown) seen.add(shown.join(""));
  }
  expect([...seen]).toEqual(sums);
  expect(textOf(terminal)).toMatch(/\/\^\\ ( \. {2}){6}\{D\}/);
});
