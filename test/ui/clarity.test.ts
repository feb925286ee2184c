import { describe, expect, it } from "vitest";
import { Coach } from "../../src/ui/coach";
import { playJourney } from "../../src/ui/lines/travel";
import { figureOf } from "../../src/ui/screen/art/figures";
import { layOut } from "../../src/ui/screen/layout/lay-out";
import { padLabel } from "../../src/ui/wording/choices/pad-label";
import { narrate } from "../../src/ui/wording/events/messages";
import { detailsOf } from "../../src/ui/wording/quest/option-details";
import { tipsFor } from "../../src/ui/wording/quest/tips";
import { BUILD_RULES, build } from "../adventure/build-support";
import { adventureText } from "../adventure/support";
import { recorded } from "../support/recorded";
import { rowsOf, screenOf, styleOf, USUAL } from "../support/screen";
import { flat, newQuest, playUntil } from "./quest-support";

function room(middle, { rules = {}, ...options } = {}) {
  const floor = ".".repeat(middle.length);
  const text = adventureText(`${floor} ${middle} ${floor}`, {
    goal: "clear",
    rules: { ...BUILD_RULES, ...rules },
    ...options,
  });
  const { game } = recorded({ syntax: "toml", text });
  return { game, ...screenOf(game, { isAnimated: false, confirmsHarm: false }) };
}
const inRoom = (game) => !game.view().pick;

describe("a cell of the pad", () => {
  const entryOf = (game, id) => game.menu().find((entry) => entry.id === id);

  it.each([
    [40, "shove D: defeats 2, +1 charge"],
    [20, "shove D: defeats 2"],
    [12, "defeats 2"],
  ])("keeps the outcome in %i columns", (columns, label) => {
    expect(padLabel(entryOf(room("mDgg#...S").game, "shove:e"), columns)).toBe(label);
  });

  it("tells of a lost bonus after the defeats, not in their place", () => {
    const legend = { m: ["mario", { wears: ["fire-flower"] }] };
    const { game } = room("m.g.#...S", { legend, head: 'bonus = "no-throw"' });
    expect(padLabel(entryOf(game, "throw:e"), 23)).toBe("defeats 1, no bonus");
    expect(padLabel(entryOf(game, "throw:n"), 23)).toBe("north: loses the bonus");
  });

  it("does not count a shell that falls", () => {
    expect(build("", "mD:#...S").label("6")).toBe("Shove the shell east");
  });
});

describe("a room", () => {
  it("names a boss whole, with the blows that knock him open", () => {
    const text = room("m......U", { rules: { "bosses.poise": 2 } }).text();
    expect(text).toMatch(/Chill Bully \[[#|]+\] 5\/5\n.*2 blows knock him open/);
    expect(text).not.toMatch(/\w\.\./);
  });

  it("shows whom a Shield Guy protects", () => {
    const text = room("m....gh.K").text();
    expect(text.match(/\[\+\]/g)).toHaveLength(1);
    expect(text).toContain("Goomba (shielded)");
  });

  it("shows which enemies may stay", () => {
    const text = flat(room("m#.g#..T").text());
    expect(text).toMatch(/room: 1 .*left \(1 extra may stay\).*Thwomp \(extra\)/);
  });

  it("keeps the figure of whoever stands under a sign", () => {
    expect(room("m.g#...S").type("a")).toContain("/g\\6");
    const picture = "###### #m.SS# ######";
    const { game } = recorded({ syntax: "toml", text: adventureText(picture) });
    const scene = { game, log: game.log, footer: [] };
    const targets = [{ x: 1, y: 1, role: "treasure", overlay: "corners" }];
    expect(rowsOf(layOut({ ...scene, targets }, USUAL, styleOf()).grid).join()).toContain("_m_)");
  });

  it("forgets a message once another turn is played", () => {
    const { type } = room("mg.#....S");
    expect(type("6")).toContain("Mario shoves");
    expect(type("5")).not.toContain("Mario shoves");
  });

  it("gives kinds that play differently different figures", () => {
    const { content } = room("m..g").game;
    const ids = "nest snifit bob-omb monty-mole bully penguin goomba dormant-koopa rising-lava";
    const figures = `${ids} incoming red-coin`
      .split(" ")
      .map((id) => figureOf(content.findKind(id).prototype).join());
    expect(new Set(figures).size).toBe(figures.length);
  });

  it("does not say that a shield saved one who then fell", () => {
    const actor = { id: 1, kind: "goomba" };
    const events = [
      { type: "deflected", actor },
      { type: "defeated", actor, cause: "mario" },
    ];
    expect(narrate(events, room("m..g").game.content)).toEqual(["The Goomba is defeated."]);
  });
});

describe("a quest", () => {
  it("shows its seed at a pick and with the build", () => {
    const { text, type } = screenOf(newQuest("pear").game);
    expect(text()).toContain("Seed q1-pear");
    expect(type("M")).toContain("Seed q1-pear");
  });

  it("tells of a leap's rest before the first move, and begins its help with the room", () => {
    const game = playUntil(newQuest().game, inRoom);
    const { text, type } = screenOf(game, { isAnimated: false, coach: new Coach(new Set()) });
    expect(text()).toContain("no leap and no stomp");
    const help = flat(type("?"));
    expect(help).toMatch(/clock runs out.*1 reset for the whole quest/);
    for (const { appearance } of game.view().enemies) expect(help).toContain(appearance.about);
  });

  it("puts the rules that are new before those of earlier stops", () => {
    const { game } = newQuest();
    playUntil(game, (it) => it.view().pick?.kind === "road" && it.plan.level.number > 1);
    const view = game.view();
    const { stop } = view.level.quest.visits[0];
    const stranger = { id: "x", appearance: { name: "stranger", about: "is new" }, count: 1 };
    const again = { ...stop, room: { ...stop.room, enemies: [...stop.room.enemies, stranger] } };
    expect(detailsOf(again, view)[0].text).toBe("Stranger: is new");
  });

  it("ends a journey to the flag without a complaint", () => {
    const { game } = newQuest();
    const isLastStep = ({ id, forecast }) => id.startsWith("move") && forecast.preview.wins;
    playUntil(game, (it) => inRoom(it) && it.view().goal.destination && it.menu().some(isLastStep));
    const { type, settle } = screenOf(game, { isAnimated: false });
    type("t", "f");
    expect(settle()).toContain("COURSE CLEAR");
    expect(type("\r")).not.toContain("Mario stops");
  });

  it("tells every step of a journey at a prompt", () => {
    const game = playUntil(newQuest().game, inRoom);
    const step = game.menu().find(({ id, forecast }) => id.startsWith("move") && !forecast.harm);
    const journey = (function* () {
      yield game.step(step.id);
      return { why: "arrived" };
    })();
    expect(playJourney(game, journey).played.map(({ action }) => action)).toEqual([step.id]);
  });

  it("teaches the stomp until the player has made one, and never after", () => {
    const isStomp = ({ offer, forecast }) =>
      offer.type === "leap" && offer.target && !forecast.harm;
    const game = playUntil(newQuest().game, (it) => inRoom(it) && it.menu().some(isStomp));
    const known = new Set(["step", "rest", "charges", `goal:${game.view().goal.name}`]);
    const coach = new Coach(known);
    const controls = { howTo: (key) => `type ${key}`, build: "", step: "" };
    const taught = tipsFor(game, controls).find(({ id }) => id === "leap");
    expect(taught.text).toMatch(/^To stomp the .*, leap on it: type a\d/);
    game.step(game.menu().find(isStomp).id);
    coach.tipsAt(game, controls);
    expect(known).toContain("leap");
  });

  it("says why a heart became coins", () => {
    const event = { type: "received", coins: 10, hearts: 0, replacesHeart: true };
    expect(narrate([event], newQuest().game.content)).toEqual([
      "Mario's hearts are full, so he gets $10 in place of one.",
    ]);
  });
});
