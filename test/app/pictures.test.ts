import { unzlibSync } from "fflate";
import { decode } from "sixel/lib/Decoder.js";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { sixelOf, sixelPartOf } from "../../src/ui/screen/paint/sixel";
import { paintTile } from "../../src/ui/sprites/paint-tile";
import { resized } from "../../src/ui/sprites/pixels";
import { adventureText } from "../adventure/support";
import { worldText } from "../support/play";
import { readWorld } from "../../src/worlds/world-file";
import { launch, MemoryStorage } from "./memory-host";

const FEATURES = "\x1b[c";
const CELL = "\x1b[6;20;10t";
const SIXEL = `\x1bP>|XTerm(379)\x1b\\${CELL}\x1b[?63;1;2;4;6;9;15;22c`;
const KITTY = [`\x1bP>|kitty(0.26.5)\x1b\\${CELL}\x1b[?62;c`, "\x1b_Gi=31;OK\x1b\\\x1b[?62;c"];
const ROOM = Array.from({ length: 11 }, (_, y) => (y === 5 ? "..m" : "").padEnd(24, ".")).join(" ");
const TIP = "For letters instead";

const count = (text, part) => text.split(part).length - 1;
const hasPictures = (text) => text.includes("\x1bP0;1q") || text.includes("a=p,");

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start({
  settings = "",
  storage = new MemoryStorage(),
  text = adventureText(ROOM),
  saves,
} = {}) {
  storage.texts.settings = settings;
  const source = { syntax: "toml", text };
  const world = { name: "room", forSeed: () => ({ source, plan: readWorld(source) }) };
  const host = launch(storage, world, saves);
  const { terminal, session } = host;
  /** Returns what the game writes in response to something. */
  const writtenBy = async (act) => {
    const from = terminal.written.length;
    act();
    await vi.dynamicImportSettled();
    return terminal.written.slice(from);
  };
  const send = (...reads) => writtenBy(() => host.type(...reads));
  return { ...host, storage, writtenBy, send, turns: () => session.saved.game.stepsPlayed };
}

describe("asking the terminal", () => {
  it("comes after the whole first screen, and a silent terminal gets no picture", async () => {
    const { terminal, send, turns } = start();
    expect(terminal.written.endsWith(FEATURES)).toBe(true);
    expect(terminal.written).toContain("Hearts");
    await send("6");
    expect(turns()).toBe(1);
    expect(hasPictures(terminal.written)).toBe(false);
    expect(count(terminal.written, FEATURES)).toBe(1);
  });

  it.each(["\x1b[?1;2c", "\x1bP>|tmux 3.3a\x1b\\\x1b[?1;2c", "\x1b[?4c"])(
    "sends neither kitty's query nor a picture after %j",
    async (answer) => {
      const { terminal, send } = start();
      await send(CELL + answer);
      expect(terminal.written).not.toContain("\x1b_");
      expect(hasPictures(terminal.written)).toBe(false);
    },
  );

  it("takes a refusal of kitty's query as a no", async () => {
    expect(hasPictures(await start().send(KITTY[0], "\x1b_Gi=31;EINVAL\x1b\\\x1b[?62c"))).toBe(
      false,
    );
  });

  it("works out a cell from the window's size", async () => {
    expect(await start().send("\x1b[4;432;720t\x1b[?62;4c")).toContain('"1;1;432;18');
  });

  it.each([100, 3000])(
    "understands an answer split anywhere by %i ms, and plays no key",
    async (pause) => {
      for (let cut = 1; cut < SIXEL.length; cut++) {
        const { terminal, writtenBy, turns, send } = start({
          text: adventureText("m".padEnd(24, ".")),
        });
        const written = await writtenBy(() => {
          terminal.listener.onInput(SIXEL.slice(0, cut));
          vi.advanceTimersByTime(pause);
          terminal.listener.onInput(SIXEL.slice(cut));
        });
        expect([cut, turns(), hasPictures(written)]).toEqual([cut, 0, true]);
        await send("6");
        expect([cut, turns()]).toEqual([cut, 1]);
      }
    },
  );

  it("understands an answer that comes a byte at a time", async () => {
    const { terminal, writtenBy, turns } = start();
    const written = await writtenBy(() => {
      for (const byte of SIXEL) {
        terminal.listener.onInput(byte);
        vi.advanceTimersByTime(30);
      }
    });
    expect([turns(), hasPictures(written)]).toEqual([0, true]);
  });

  it("plays the keys around an answer, and none of an odd one", async () => {
    const { send, turns } = start();
    await send(`6\x1b[6;0;0t\x1b[?6;6;6;6$y\x1b[4;99999999;6t\x1bP>|66 é\x1b\\\x1b[?62;4c`, "8");
    expect(turns()).toBe(2);
  });

  it("does not lose an Esc, or the key after it, while an answer is due", () => {
    const { terminal, turns } = start();
    for (const key of ["x", "\x1b", "6"]) {
      terminal.listener.onInput(key);
      vi.advanceTimersByTime(100);
    }
    expect(turns()).toBe(1);
  });

  it("waits for an answer that is due before it quits, or the shell would get it", async () => {
    const { terminal, ended } = start();
    terminal.listener.onInput("q");
    expect(terminal.isRaw).toBe(true);
    terminal.listener.onInput(SIXEL);
    await vi.advanceTimersByTimeAsync(5);
    await ended;
    await vi.dynamicImportSettled();
    expect([terminal.isRaw, hasPictures(terminal.written)]).toEqual([false, false]);
  });
});

describe("the setting", () => {
  const classic = worldText(ROOM);

  it.each([
    ["classic", { text: classic }],
    ["ascii", { settings: 'tiles = "ascii"' }],
    ["emoji", { settings: 'tiles = "emoji"' }],
    ["mono", { settings: 'theme = "mono"' }],
    ["high-contrast", { settings: 'theme = "high-contrast"' }],
  ])("keeps %s in letters, and asks nothing", async (_name, options) => {
    const { terminal, send } = start(options);
    await send(SIXEL);
    expect(terminal.written).not.toContain(FEATURES);
    expect(hasPictures(terminal.written)).toBe(false);
  });

  it.each([
    ["a tile would be under 16 pixels", "\x1b[6;13;6t\x1b[?62;4c", true],
    ["sixel's cell is unknown", "\x1b[?62;4c", false],
  ])("auto keeps letters where %s", async (_name, answer, canBeForced) => {
    expect(hasPictures(await start().send(answer))).toBe(false);
    const forced = await start({ settings: 'tiles = "pixels"' }).send(answer);
    expect(hasPictures(forced)).toBe(canBeForced);
    expect(forced.includes("which sixel needs")).toBe(!canBeForced);
  });

  it("pixels draws classic too, in any theme", async () => {
    const settings = 'tiles = "pixels"\ntheme = "mono"';
    expect(hasPictures(await start({ settings, text: classic }).send(SIXEL))).toBe(true);
  });

  it("says how to go back to letters, the first time only", async () => {
    const { storage, send } = start();
    expect(await send(SIXEL)).toContain(TIP);
    expect(await start({ storage }).send(SIXEL)).not.toContain(TIP);
  });

  it("stores no tip in a session that saves nothing", async () => {
    const storage = new MemoryStorage();
    expect(await start({ storage, saves: false }).send(SIXEL)).toContain(TIP);
    expect(storage.texts.tips).toBe("");
  });
});

describe("painting", () => {
  it("sends only the tiles that changed", async () => {
    const kitty = start();
    expect(count(await kitty.send(...KITTY), "a=p,")).toBeGreaterThanOrEqual(24 * 11);
    await kitty.send("6");
    // Mario has been seen on both kinds of square by now, so the terminal has every picture.
    const step = await kitty.send("4");
    expect([count(step, "a=p,"), count(step, "a=d,"), count(step, "a=t,")]).toEqual([2, 2, 0]);

    const sixel = start();
    await sixel.send(SIXEL, "6");
    expect((await sixel.send("4")).match(/"1;1;\d+;\d+/g)).toEqual(['"1;1;40;20']);
  });

  it("uses larger tiles in a larger window, and asks for the cell again", async () => {
    const { terminal, send, writtenBy } = start();
    expect(await send(...KITTY)).toContain("c=2,r=1");
    terminal.size = { width: 170, height: 45 };
    const written = await writtenBy(() => terminal.listener.onResize());
    expect(written).toContain("c=6,r=3");
    expect(written).toContain("\x1b[16t");
  });

  /** Follows kitty's commands, and counts what the terminal still holds. */
  function heldBy(written) {
    const [images, placements] = [new Set(), new Set()];
    for (const [, keys] of written.matchAll(/_G([\w=,]+)/g)) {
      const { a, d, i, p } = Object.fromEntries(keys.split(",").map((pair) => pair.split("=")));
      if (a === "t") images.add(i);
      if (a === "p") placements.add(`${i} ${p}`);
      if (d === "i") placements.delete(`${i} ${p}`);
      if (d !== "I") continue;
      images.delete(i);
      for (const one of placements) if (one.startsWith(`${i} `)) placements.delete(one);
    }
    return { images: images.size, placements: placements.size };
  }

  it("leaves nothing under a menu, in the shell after Ctrl-Z, or after quitting", async () => {
    const { terminal, send, writtenBy } = start();
    terminal.suspend = () => {};
    await send(...KITTY);
    await send("6", "\t");
    expect(heldBy(terminal.written).placements).toBe(0);
    await send("\x1b");
    const onMap = heldBy(terminal.written).placements;
    expect(onMap).toBeGreaterThanOrEqual(24 * 11);
    await send("\x1a");
    expect(heldBy(terminal.written)).toEqual({ images: 0, placements: 0 });
    await writtenBy(() => terminal.listener.onResume());
    expect(heldBy(terminal.written).placements).toBe(onMap);
    await send("q");
    expect(heldBy(terminal.written)).toEqual({ images: 0, placements: 0 });
  });

  it("gives kitty a tile's exact pixels", async () => {
    const [, payload] = /a=t,[^;]*;([\w+/=]+)/.exec(await start().send(...KITTY));
    const corner = paintTile({ place: "meadow", ground: { kind: "dirt" }, pattern: 2 });
    expect([...unzlibSync(Buffer.from(payload, "base64"))]).toEqual([
      ...resized(corner, 20, 20).data,
    ]);
  });

  it("writes sixel that another decoder reads as the same tiles", () => {
    const tiles = ["mario", "bowser", "goomba"].map((kind) =>
      resized(paintTile({ place: "ice", ground: { kind: "dirt" }, actor: { kind } }), 18, 19),
    );
    const sixel = sixelOf(tiles.map(sixelPartOf));
    const { width, height, data8 } = decode(sixel.slice(sixel.indexOf("q") + 1, -2));
    expect([width, height]).toEqual([54, 19]);
    const errors = tiles.flatMap(({ data }, index) =>
      Array.from(data, (value, at) =>
        Math.abs(value - data8[Math.floor(at / 72) * 216 + index * 72 + (at % 72)]),
      ),
    );
    expect(Math.max(...errors)).toBeLessThanOrEqual(2);
  });
});
