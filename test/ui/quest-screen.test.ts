import { describe, expect, it } from "vitest";
import { StoredTips } from "../../src/app/tips";
import { advise } from "../../src/bot/play";
import { Random } from "../../src/engine/random";
import { otherActions } from "../../src/playthrough/choices";
import { bestTurnOf } from "../../src/playthrough/game-file/best-turn";
import { Coach } from "../../src/ui/coach";
import { endingLines } from "../../src/ui/plain/plain-presenter";
import { adventureText } from "../adventure/support";
import { recorded } from "../support/recorded";
import { screenOf } from "../support/screen";
import { flat, newQuest, playUntil } from "./quest-support";

const inRoom = (game) => !game.view().pick;
const on = (game, options) => screenOf(game, { isAnimated: false, ...options });

function storageOf(text = "") {
  const file = { text, read: () => file.text, append: (_name, lines) => (file.text += lines) };
  return file;
}

/** Gives the digits that make a choice on the full screen. */
function digitsFor({ id, key }, game) {
  if (game.view().pick) return [key, key];
  if (/^\d$/.test(key)) return [key];
  const index = otherActions(game.menu()).findIndex((entry) => entry.id === id);
  return [...Array(1 + Math.floor(index / 9)).fill("0"), String((index % 9) + 1)];
}

describe("a quest's room", () => {
  it("shows the road, the hearts, the charges, the leap, the goal, the enemies and the badges", () => {
    const game = playUntil(newQuest().game, inRoom);
    const panel = on(game)
      .text()
      .split("\n")
      .slice(0, 16)
      .map((row) => row.slice(53))
      .join("\n");
    expect(panel).toMatch(
      /^Meadow 1 +1\/5 m-o-o-B\nHearts 3\/3 <3 <3 <3 {2}\$0\nFire \[\*\.\.\] {2}Leap ready\n/,
    );
    expect(panel).toMatch(/Goal: [^]*Bonus \$\d+: /);
    for (const { appearance } of game.view().enemies) expect(panel).toContain(appearance.name);
    expect(panel.toLowerCase()).toContain(game.view().mario.badges[0].name);
  });

  it("opens the build and the road while aiming, and leads back", () => {
    const { type } = on(playUntil(newQuest().game, inRoom));
    const aiming = type("a");
    expect(type("M")).toMatch(/Meadow.*Castle[^]*Fire Flower: [^]*Badges 1\/6\n@ \w+ \(/);
    expect(type("\r")).toBe(aiming);
  });

  it("sums up a busy turn, with a notice under it too", () => {
    const rows = ["mD.gSgKgSgFg.", ...Array(7).fill(".".repeat(13))].join(" ");
    const { game } = recorded({ syntax: "toml", text: adventureText(rows) });
    const { type, screen, text } = on(game);
    expect(flat(type("6"))).toContain("9 enemies fall");
    screen.showNote("A notice takes a row.");
    expect(flat(text())).toMatch(/\d enemies fall, \+\$\d+\. Press m for all of it/);
    expect(type("m")).toContain("Mario shoves the shell");
  });

  it("lists nine other actions whole, even where no wall can give up its rows", () => {
    const rows = Array(8).fill(".".repeat(13)).with(3, "..g.g.1.g.S..").join(" ");
    const legend = { 1: ["mario", { wears: ["fire-flower"] }] };
    const { game } = recorded({ syntax: "toml", text: adventureText(rows, { legend }) });
    const text = on(game).type("0");
    for (const digit of "123456789")
      expect(text).toMatch(new RegExp(`\\b${digit}[ !)](Leap|Stomp|Throw)`));
    expect(text).toMatch(/0 More[^]*Esc back$/);
  });
});

describe("a first quest", () => {
  it("is played to its first boss with digits alone, and teaches each thing once", () => {
    const { game } = newQuest();
    const storage = storageOf();
    const { type, text } = on(game, {
      confirmsHarm: false,
      coach: new Coach(new StoredTips(storage)),
    });
    let seen = "";
    while (game.plan.level.number < 4) {
      if (text().includes("Any key goes on")) type("5");
      seen += flat(text());
      const { entry } = advise(game);
      const steps = game.stepsPlayed;
      type(...digitsFor(entry, game));
      expect([game.stepsPlayed, game.lastAction]).toEqual([steps + 1, entry.id]);
    }
    expect(seen).toMatch(/To leap, press Space/);
    expect(seen).toMatch(/earns a charge/);
    const rules = seen.match(/\w+ \(.\): \w+/g);
    expect(rules).toEqual([...new Set(rules)]);
    expect(seen.match(/You are Mario/g)).toHaveLength(1);

    const again = on(newQuest().game, { coach: new Coach(new StoredTips(storage)) });
    expect(again.text()).not.toContain("A badge lasts");
  });

  it("reads tips that a release stored, and passes over damaged lines", () => {
    const tips = new StoredTips(storageOf('{"tip":"letters"}\r\n{"tip\n{"tip":"step"}\n'));
    expect(["letters", "step", "leap"].map((id) => tips.has(id))).toEqual([true, true, false]);
  });

  it("keeps no tip where nothing is to be saved", () => {
    const storage = storageOf();
    const tips = new StoredTips(storage, false);
    tips.add("leap");
    expect([tips.has("leap"), storage.text]).toEqual([true, ""]);
  });
});

it("ends a lost quest with its last turn, and then the build, the best turn and an invitation", () => {
  const game = playUntil(newQuest().game, (it) => inRoom(it) && it.plan.level.number > 1);
  const { type } = on(game, { confirmsHarm: false });
  let text = "";
  while (!game.isOver) {
    const worst = game.menu().findLast(({ id, forecast }) => forecast.harm > 0 && id !== "reset");
    const entry = worst ?? game.menu().find(({ id }) => id === "wait") ?? advise(game).entry;
    if (text.includes("Any key")) type("\r");
    text = type(...digitsFor(entry, game));
  }
  expect(text).toMatch(/Hearts 0\/3[^]*GAME OVER[^]*Any key/);
  const { defeats, before } = bestTurnOf(game);
  const best = new RegExp(`Best turn, in ${before.plan.level.name}: .* ${defeats} enem`);
  const ending = flat(type("\r"));
  expect(ending).toMatch(/GAME OVER.*Badges \d\/6.*Another quest\?.*Enter play again/);
  expect(ending).toMatch(best);
  expect(endingLines(game).join(" ")).toMatch(best);
  expect(type("x")).toContain("Hearts 0/3");
});

it.each([
  [{ width: 64, height: 20 }, { tiles: "emoji" }],
  [{ width: 80, height: 24 }, { cell: { width: 10, height: 20 } }],
  [{ width: 131, height: 45 }, {}],
])(
  "draws a quest at %j with %j whatever keys are pressed, and keeps its footer",
  (size, options) => {
    const { game } = newQuest("2");
    const { type } = on(game, { size, ...options, coach: new Coach(new StoredTips(storageOf())) });
    const keys = [..."11223346789a0fxMIPz\r\r\r", "\x1b\x1b", "\x1b[B"];
    const random = new Random("keys", String(size.width));
    for (let press = 0; press < 150 && !game.isOver; press++)
      expect(type(random.pick(keys))).toMatch(/(quit|back|goes on|stops)$/);
    expect(game.turnsTaken).toBeGreaterThan(0);
  },
);
