import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { playOut, reportOn } from "../../src/bot/play";
import { hintFor } from "../../src/ui/wording/choices/hints";
import { checkWorld } from "../../src/worlds/checker/check-world";
import { marioWins, play, worldText } from "../support/play";
import { holds } from "../support/properties";

/** A digit is a pipe to the zone of that number. */
const NAMES = ["Mushroom Kingdom", "Zone 2", "Zone 3", "Zone 4"];
const legend = Object.fromEntries(NAMES.map((to, index) => [index + 1, ["warp-pipe", { to }]]));
const rules = { ...marioWins, "mario.coins": 1 };

function findings(text) {
  const { errors, warnings } = checkWorld({ syntax: "toml", text });
  return [...errors, ...warnings].map(({ message }) => message);
}
const check = (picture) => findings(worldText(picture, { legend, rules }));

describe("a pipe that names its zone", () => {
  it("leads to that zone's entry, which leads back to it", () => {
    const game = play("Cm3 | C | .C.", rules, legend).do("6");
    expect(game.label("w")).toBe("Warp to Zone 3");
    expect([game.do("w").view().zone, game.picture]).toEqual(["Zone 3", ".m."]);
    expect(game.do("w").picture).toBe("Y.m");
  });

  it("makes an entry lead on instead of back", () => {
    expect(play("mC | 3 | C", rules, legend).do("6 w w").view().zone).toBe("Zone 3");
  });

  it.each([
    ["Cove", "C", 'unknown zone "Cove"'],
    ["cave", ".", 'the zone "cave" has no pipe (C) to arrive by'],
    ["Cave", "C'\n[[zone]]\nname = 'CAVE'\nmap = 'C", 'two zones are named "Cave"'],
  ])("is refused where %s is no place to arrive", (to, map, cause) => {
    const text = `[legend]\n1 = ["warp-pipe", { to = "${to}" }]\n[[zone]]\nmap = 'm1$kP'
      [[zone]]\nname = 'Cave'\nmap = '${map}'`;
    expect(findings(text)).toContainEqual(expect.stringContaining(cause));
  });

  it("must be a pipe", () => {
    const text = worldText("m1", { legend: { 1: ["wall", { to: "Cave" }] } });
    expect(findings(text)[0]).toContain("only a pipe leads to a zone");
  });
});

describe("the checker and the bot", () => {
  it.each([
    ["two branches", "2.m.3 | C.k | C.P"],
    ["a dead end", "2.m.3 | C.. | C.k.P"],
    ["a one-way loop", "P.m.2 | 3.. | 1.k"],
    ["a loop beside the way", "m.2 | C.3.4 | C.2 | C.k.P"],
    ["a way to an earlier zone", "C.P | C.m.k.1"],
  ])("follow %s", (_name, picture) => {
    expect(check(picture).filter((it) => !it.includes("leads nowhere"))).toEqual([]);
    const game = play(picture, rules, legend);
    playOut(game, "wrench");
    expect(reportOn(game).outcome).toBe("won");
  });

  it.each([
    ["m.3 | C.k | C.P", 'no pipe reaches the zone "Zone 2"'],
    ["P.m.2 | 3.k | 2", "no way leads to the key and on to Peach"],
    ["m.k.P | 3 | 2", "only zones that are cut off too lead to it"],
  ])("see that %s has a zone or a goal cut off", (picture, finding) => {
    expect(check(picture)[0]).toContain(finding);
  });

  it("does not retreat round a loop that has lost its way home", () => {
    const weak = { ...marioWins, "bowser.hit-chance": 1 };
    const game = play("m2 | C3.4 | 2 | C..BP", weak, legend).do("6 w 6 6 w w");
    expect([game.view().zone, hintFor(game).data.why]).toEqual([
      "Zone 2",
      "the key is beyond the pipe",
    ]);
  });

  /** Tries every way through the pipes, by the rules of the manual. */
  function canBeWon(zones, key, peach) {
    const seen = new Set();
    const visit = (zone, hadKey, waysBack) => {
      const hasKey = hadKey || zone === key;
      const state = JSON.stringify([zone, hasKey, waysBack]);
      if (seen.has(state)) return false;
      seen.add(state);
      if (hasKey && zone === peach) return true;
      return zones[zone].some((pipe, index) => {
        if (pipe === "C" && index === 0 && zone > 0) {
          return waysBack[zone] !== null && visit(waysBack[zone], hasKey, waysBack);
        }
        const to = pipe === "C" ? zone + 1 : pipe - 1;
        const isOpen = to < zones.length && !(index === 0 && to === zone);
        return isOpen && visit(to, hasKey, waysBack.with(to, zone));
      });
    };
    return visit(0, false, [null, null, null, null]);
  }

  it("calls a web of pipes winnable just if it is", () => {
    const pipes = fc.array(fc.constantFrom(..."CCC1234"), { minLength: 1, maxLength: 3 });
    const webs = fc.tuple(fc.tuple(pipes, pipes, pipes, pipes), fc.nat(3), fc.nat(3));
    holds(1000, webs, ([zones, key, peach]) => {
      const draw = (glyphs, zone) =>
        `${zone ? "" : "m"}${glyphs.join("")}${zone === key ? "k" : ""}${zone === peach ? "P" : ""}`;
      const [first = ""] = check(zones.map(draw).join(" | "));
      if (first.includes("no pipe reaches")) return;
      expect(first.includes("cannot be won")).toBe(!canBeWon(zones, key, peach));
    });
  });
});
