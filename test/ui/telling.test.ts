import { describe, expect, it } from "vitest";
import { figureOf, SHIELD } from "../../src/ui/screen/art/figures";
import { threatEntries } from "../../src/ui/screen/layout/panel/threat-lines";
import { nextMove } from "../../src/ui/wording/descriptions/intents";
import { briefHarm, harmPlace } from "../../src/ui/wording/choices/harm";
import { pickPrompt } from "../../src/ui/wording/quest/pick-menu";
import { whyNotOffered } from "../../src/ui/wording/choices/not-offered";
import { padLabel } from "../../src/ui/wording/choices/pad-label";
import { outcomesOf } from "../../src/ui/wording/choices/previews";
import { clockText } from "../../src/ui/wording/descriptions/stats";
import { describeTile } from "../../src/ui/wording/descriptions/look";
import { digestOf } from "../../src/ui/wording/events/digest";
import { foldRepeats } from "../../src/ui/wording/events/folding";
import { narrate } from "../../src/ui/wording/events/messages";
import { progressText, roadLines } from "../../src/ui/wording/quest/road";
import { BUILD_RULES, build } from "../adventure/build-support";
import { adventureText } from "../adventure/support";
import { recorded } from "../support/recorded";
import { screenOf } from "../support/screen";
import { flat, newQuest } from "./quest-support";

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
const wearing = (...wears) => ({ m: ["mario", { wears }] });
const { content } = room("m..g").game;
const told = (...events) => narrate(events, content, foldRepeats).join(" ");
const about = (type, kind, id, more) => ({ type, actor: { kind, id }, ...more });
const falls = (kind, id) => about("defeated", kind, id, { cause: "mario" });

describe("a label", () => {
  it.each([
    [{ type: "hit", left: 2 }, "hits"],
    [{ type: "staggered", left: 1 }, "staggers"],
    [{ type: "staggered", left: 0 }, "opens him"],
  ])("leads with %o, before defeats and badges", (event, brief) => {
    const events = [{ type: "badge-worked", badge: "grenade" }, event];
    const preview = { events, defeats: 2, uncountedDefeats: [] };
    expect(outcomesOf({ preview }).map((it) => it.brief)).toEqual([brief, "defeats 2", "grenade"]);
  });

  it("tells of a throw that staggers a boss", () => {
    const legend = wearing("fire-flower", "grenade-badge");
    const { game } = room("m..B....", { legend, rules: { "bosses.poise": 5 } });
    const entry = game.menu().find(({ id }) => id === "throw:e");
    expect(padLabel(entry, 16)).toContain("staggers");
  });
});

describe("a turn's story", () => {
  it("calls a double one only when the turn shows it to be one", () => {
    const boo = (type, id) => about(type, "king-boo", id);
    expect(told(boo("stomped", 2), boo("popped", 2))).toBe(
      "Mario stomps the double of King Boo. The double pops.",
    );
    expect(told(boo("popped", 2), boo("popped", 3))).toBe("2 doubles of King Boo pop.");
    expect(told(boo("blinked", 1), boo("appeared", 2), boo("appeared", 3))).toBe(
      "King Boo blinks away. 2 doubles of King Boo appear.",
    );
    expect(told(boo("shoved", 2))).toContain("shoves King Boo,");
  });

  it("tells nothing before its cause", () => {
    const frozen = about("status-gained", "bully", 2, { status: "frozen" });
    expect(told(falls("spiny", 1), frozen, falls("bully", 2))).toBe(
      "The Spiny is defeated. The Bully is frozen. The Bully is defeated.",
    );
    const badge = { type: "badge-worked", badge: "arc" };
    expect(told(falls("spiny", 1), badge, falls("goomba", 2), falls("goomba", 3))).toBe(
      "The Spiny is defeated. Arc Badge! 2 Goombas are defeated.",
    );
  });

  it("is summed up whenever it is busy, with how near a boss is to being open", () => {
    expect(flat(room("mDggg#...S").type("6"))).toMatch(/3 enemies fall, .* Press m for all/);
    const staggers = [2, 1].map((left) => about("staggered", "bowser", 9, { left }));
    expect(digestOf([...staggers, falls("koopa", 1)], content)).toBe(
      "1 enemy falls. Bowser staggers: 1 more blow will knock him open.",
    );
    const opened = about("opened", "bowser", 9, { turns: 3 });
    expect(digestOf([...staggers, opened, falls("koopa", 1)], content)).not.toContain("staggers");
  });

  it("is summed up with what was left behind, and counts no shell as an enemy", () => {
    const bombs = [1, 2].map((id) => about("placed", "cherry-bomb", id));
    expect(digestOf([falls("goomba", 3), falls("dormant-koopa", 4), ...bombs], content)).toBe(
      "1 enemy falls, 2 cherry bombs left behind.",
    );
  });

  it("counts a plain ground in tiles", () => {
    const broke = [1, 2].map((x) => ({ type: "broke", ground: "dirt", x, y: 0 }));
    expect(told(...broke)).toBe("2 tiles of dirt break.");
  });

  it("leaves out the clock and Lakitu once the room is won", () => {
    expect(told(about("appeared", "lakitu", 4), { type: "goal-met", goal: "clear" })).toBe(
      "The room is clear!",
    );
    expect(clockText({ timeLeft: 0, outcome: "playing" })).toEqual(["Time is up"]);
    expect(clockText({ timeLeft: 0, outcome: "won" })).toEqual([]);
  });
});

describe("a room", () => {
  it("says that a nest is shut in the panel, on looking and at a refused stomp", () => {
    const { game, type } = room("m.n#..S", { legend: { n: "nest" } });
    expect(type("a", "6")).toContain("nest (shut)");
    const view = game.view();
    const nest = view.actors.find(({ isShut }) => isShut);
    expect(describeTile(view.tileAt(nest), view)[0]).toContain("It is shut");
    // The stomp has bounced him to beside the nest, so he is put back within a leap of it.
    const from = Object.create(view, { mario: { value: { x: nest.x - 2, y: nest.y } } });
    expect(whyNotOffered("a6", from, [])).toContain("cannot be stomped now. It is shut");
  });

  it("says why a giant does not give way", () => {
    const game = build("", "mg..", { legend: { g: ["goomba", { trait: "giant" }] } });
    expect(() => game.do("6")).toThrow("A giant cannot be shoved or frozen");
  });

  it("says how to earn a throw when there is no charge", () => {
    const { text, type } = room("m.#...S", { legend: wearing("fire-flower") });
    expect(text()).not.toContain("chain 2 to throw");
    expect(type("f", "6")).toContain("f chain 2 to throw");
  });

  it("calls the Feather's throw a glide, and says how long it must rest", () => {
    const { text, type } = room("m...#...S", { legend: wearing("feather") });
    expect(text()).toContain("f glide");
    expect(type("a", "6")).toContain("f glide in 2");
  });

  it("gives no count to a state that an enemy is yet to be in", () => {
    const actor = { timer: 0, statuses: [] };
    const moves = ["open", "frozen"].map((intent) => nextMove({ actor, intent }));
    expect(moves).toEqual(["will be open", "will freeze"]);
  });

  it("keeps a shielded enemy's name in a crowded panel", () => {
    const { game } = room("m.....Hh");
    const entries = threatEntries(game.view(), 27, { glyphOf: () => "H" });
    expect(entries.flatMap(({ lines }) => lines.flat(2)).join("")).toMatch(/Bro \[\+\]/);
  });

  it("says under a preview that the menu is still this turn's", () => {
    const { type } = room("m.#...S");
    expect(type("P", "6")).toContain("This menu is still for NOW");
  });

  it("draws conveyors as arrows on large tiles", () => {
    const text = room("m.AJ}{#S").text();
    expect(text).toMatch(/\^ \^ \| \| --> <--.*\n.*\| \| v v --> <--/);
  });
});

describe("a warning", () => {
  const causes = ({ game }, choice) => {
    const { forecast } = game.menu().find(({ id }) => id === choice);
    return [harmPlace(forecast, game.view()), briefHarm(forecast)];
  };

  it("says that Mario would take his own blow for Peach", () => {
    const { prototype } = content.hero;
    const events = [{ type: "shielded" }, { type: "hurt", cause: "mario" }];
    const forecast = { source: prototype.appearance, preview: { events } };
    expect(harmPlace(forecast)).toBe("shielding Peach from his own blow");
  });

  it("says that Mario would take a shell for Peach", () => {
    expect(causes(room("mD.P.>", { goal: "escort" }), "shove:e")).toEqual([
      expect.stringMatching(/^shielding Peach from /),
      "shielding Peach",
    ]);
  });

  it("blames no enemy for a failed goal", () => {
    const level = room("mDgO", { goal: "protect" });
    expect(causes(level, "shove:e")).toEqual(["as the goal fails", "goal fails"]);
  });

  it("says that a wave lands", () => {
    const legend = { 1: ["goomba", { wave: 1 }] };
    const level = room("m1.#..S", { goal: "survive", legend, rules: { "waves.every": 1 } });
    expect(causes(level, "move:e")).toEqual(["on a tile where a wave lands", "wave lands"]);
  });
});

it("keeps a trait in the panel rather than the first word of a name", () => {
  const { game } = room("m.......1", { legend: { 1: ["dry-bones", { trait: "giant" }] } });
  const [{ lines }] = threatEntries(game.view(), 22, { glyphOf: () => "d" });
  expect(lines.flat(2).join("")).toContain("giant Bones");
});

it("does not draw a Shield Guy as shielded", () => {
  expect(figureOf(content.findKind("shield-guy").prototype)).not.toContain(SHIELD);
});

it.each([
  ["thief", "a hit puts him near his start"],
  ["bowser", "both in a row when weak"],
])("tells the whole rule of the %s", (kind, rule) => {
  expect(content.findKind(kind).prototype.appearance.about).toContain(rule);
});

it("stops saying what to do once the game is won", () => {
  const { text, type } = room("m.g", { head: 'description = "Stomp that Goomba."' });
  expect(text()).toContain("Stomp that Goomba.");
  expect(type("a", "6")).not.toContain("Stomp that Goomba.");
});

it("says in a shop which digit now leaves", () => {
  expect(pickPrompt({ entries: [{}, {}], leaveKey: "2" })).toMatch(/take\. Leave is now 2\.$/);
});

it("does not count the way home as a world", () => {
  const { level } = newQuest().game.plan;
  const { number } = level.trail.at(-1)[0].levels[0];
  expect([level, { ...level, number }].map(progressText)).toEqual(["1/5", "end"]);
  expect(roadLines(level).at(-1)).toBe("At the end, The Way Home.");
});

it("shows more charges than fit as a number", () => {
  const { text } = room("m..g", { legend: wearing("fire-flower"), rules: { "charges.most": 1e9 } });
  expect(text()).toContain("Fire 1/1000000000");
});
