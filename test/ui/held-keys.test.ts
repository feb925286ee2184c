import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { HeldKeys, REPEAT_MS } from "../../src/ui/screen/keys/held-keys";
import { alwaysHits } from "../support/play";
import { runOptions } from "../support/properties";
import { recordedOn } from "../support/recorded";
import { hover, screenOf } from "../support/screen";

const E = "\x1b";
const EAST = ["6", "l", `${E}[C`, `${E}OC`, `${E}Ov`];

function on(picture, rules = {}, legend = {}) {
  const { game } = recordedOn(picture, { rules, legend });
  return { game, ...screenOf(game) };
}

/** Each makes the reads and pauses of one key that is held, then let go. */
const keyboards = fc
  .record({
    delay: fc.integer({ min: 150, max: 600 }),
    gap: fc.integer({ min: 20, max: 100 }),
    jitters: fc.array(fc.integer({ min: -15, max: 15 }), { minLength: 8, maxLength: 30 }),
    perRead: fc.integer({ min: 1, max: 4 }),
  })
  .map(({ delay, gap, jitters, perRead }) => (key) => [
    key,
    delay,
    ...jitters.flatMap((jitter) => [key.repeat(perRead), gap * perRead + jitter]),
    2000,
  ]);

const onAnyKeyboard = (check) =>
  fc.assert(fc.property(keyboards, fc.constantFrom(...EAST), check), runOptions(60));

describe("a held key", () => {
  it.each([
    ["mLLLLLLL", 1],
    ["m.LLLLLL", 2],
    ["m....LLL", 5],
  ])("on %s stops at the first hurt, and plays when pressed anew", (picture, x) => {
    onAnyKeyboard((hold, east) => {
      const { game, timed } = on(picture);
      timed(...hold(east));
      expect(game.view().mario).toMatchObject({ x, hp: 85 });
      timed(...hold(east));
      expect(game.view().mario).toMatchObject({ x: x + 1, hp: 70 });
    });
  });

  it.each([1, 2, 3, 50])(
    "that is let go %d repeats after the hurt takes no further step",
    (more) => {
      const { game, timed } = on("m...LLLL");
      timed(
        ...Array(4 + more)
          .fill(["6", 33])
          .flat(),
        2000,
      );
      expect(game.view().mario.x).toBe(4);
    },
  );

  it("stays held while the mouse moves and its wheel turns", () => {
    const { game, timed } = on("mLLLLLLL");
    timed(
      ...Array(20)
        .fill(["6", 15, hover({ x: 3, y: 3 }), `${E}[<64;1;1M`, 15])
        .flat(),
      2000,
    );
    expect(game.stepsPlayed).toBe(1);
  });

  it("stays held through a turn that takes seconds", () => {
    let [now, steps] = [0, 0];
    const press = () => ((now += 3000), ++steps > 0);
    const keys = new HeldKeys({ confirms: () => false, press }, () => now);
    for (let repeats = 0; repeats < 9; repeats++) keys.take("6", now);
    keys.release();
    expect(steps).toBe(1);
  });

  it.each([
    ["r", "", "again to reset"],
    ["1", "0", "again to reset"],
    [`${E}[F`, "0", "again to reset"],
    ["0", "", "Which action?"],
    ["t", "", "travel to the nearest"],
    ["i", "", "Inventory"],
  ])("%j after %j confirms nothing", (key, before, question) => {
    onAnyKeyboard((hold) => {
      const { game, timed, text } = on("m...O");
      timed(before, 300, ...hold(key));
      expect([game.stepsPlayed, text()]).toEqual([0, expect.stringContaining(question)]);
    });
  });

  it("that chose an item is not then a command", () => {
    onAnyKeyboard((hold) => {
      const { game, timed } = on("..\n@.", {}, { "@": ["mario", "key"] });
      timed(...hold("g"), ...hold("k"));
      expect([game.stepsPlayed, game.view().mario.y]).toEqual([1, 1]);
    });
  });

  it("that set Mario off does not stop him", () => {
    onAnyKeyboard((hold) => {
      const { screen, timed, settle, text } = on("m..L.$", alwaysHits);
      timed("x66", ...hold("\r"));
      expect(text()).toContain("Any key stops");
      expect(settle()).toContain("..mL");
      expect(screen.keyWait).toBeUndefined();
    });
  });

  it("does not dismiss the summary", () => {
    onAnyKeyboard((hold) => {
      const { screen, timed } = on("mB", alwaysHits);
      const [first, ...repeats] = hold("\r");
      timed(first, hover({ x: 0, y: 0 }));
      // The menu's wait, which is deadly here, is clicked while Enter is down.
      const { x, y } =
        (screen.render(), screen.shown.hotspots.find(({ presses }) => presses[0] === "5"));
      timed(`${E}[<0;${x + 1};${y + 1}M`);
      const summary = screen.mode;
      timed(...repeats);
      expect([summary.scene().game.isOver, screen.mode === summary]).toEqual([true, true]);
    });
  });
});

describe("a deliberate press", () => {
  it.each([130, 143, 200, 600, 1500])("every %d ms plays, hurt or not", (gap) => {
    for (const east of EAST) {
      const { game, timed } = on("mLLLLLLL");
      timed(...Array(5).fill([east, gap]).flat());
      expect(game.view().mario.x).toBe(5);
    }
  });

  it.each([0, 60, 143, 600, 1500])("of r, %d ms after the first, resets", (gap) => {
    const { game, timed } = on("m.");
    timed("r", gap, "r", REPEAT_MS);
    expect(game.view().resetsLeft).toBe(0);
  });

  it.each([20, 143, 400])("every %d ms walks with no delay", (gap) => {
    const { game, timed } = on("m.......");
    for (let x = 1; x <= 7; x++) {
      timed(gap, "6");
      expect(game.view().mario.x).toBe(x);
    }
  });

  it("of another key acts at once, after any that was waiting", () => {
    const { game, timed } = on("mLLLLLLL");
    timed("6", 300, "6", 30, "6", 30, "4");
    expect([game.stepsPlayed, game.view().mario.x]).toEqual([2, 0]);
    timed(200, "6", 200, "6", 50, "4");
    expect([game.stepsPlayed, game.view().mario.x]).toEqual([5, 1]);
  });
});
