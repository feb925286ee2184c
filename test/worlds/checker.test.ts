import { expect, it } from "vitest";
import { MAPS } from "../../src/cli/files/bundled";
import { checkWorld } from "../../src/worlds/checker/check-world";
import { findWarnings } from "../../src/worlds/checker/warnings";
import { ZoneSurvey } from "../../src/worlds/checker/zone-survey";
import { readWorld } from "../../src/worlds/world-file";
import { bundledWorld } from "../support/bundled";
import { worldText } from "../support/play";

function check(picture, rules) {
  const { errors, warnings } = checkWorld({ syntax: "toml", text: worldText(picture, { rules }) });
  return [
    ...errors.map(({ message }) => `error: ${message}`),
    ...warnings.map(({ message }) => `warning: ${message}`),
  ];
}

it.each(MAPS.names())("finds nothing in %s", (name) => {
  expect(checkWorld(bundledWorld(name).source)).toEqual({ errors: [], warnings: [] });
});

it.each(["m$kP", "m$C | CBP", "m$LLLLLLkP", "P$mC | Ck", "m$#kP", "m$DkP"])(
  "passes %s",
  (picture) => {
    expect(check(picture)).toEqual([]);
  },
);

it.each([
  ["m$B", /error: .*no Peach/],
  ["m$P", /error: .*no Bowser \(B\) and no key/],
  ["m$kP | C", /error: no pipe reaches the zone "Zone 2"/],
  ["m$kPC | .", /error: no pipe reaches .*no pipe \(C\) to arrive by/],
  ["m$LLLLLLLkP", /error: .*costs 105 HP in lava, and Mario has 100/],
  ["P$mLLLLk", /error: .*costs 120 HP/],
  ["m$Pk", /error: .*no way leads to the key/],
  ["m$^LLLLLLLkP", /^warning: .*must heal or grow first/],
  ["mkP", /^warning: there are no trees and no coins/],
  ["###.$ #m#.k ###.P", /^warning: Mario starts with no step open to him/],
  ["m$kCP", /^warning: this pipe leads nowhere/],
])("finds the flaw in %s", (picture, finding) => {
  expect(check(picture)[0]).toMatch(finding);
});

it("judges by the world's own rules", () => {
  expect(check("m$LkP", { "lava.damage": 100 })).toEqual([
    expect.stringMatching(/^error: .*100 HP/),
  ]);
  expect(check("m$#kP", { "wall.jump-chance": 0 })).toEqual([
    expect.stringMatching(/^error: .*no way/),
  ]);
});

it("lists all faults at once, each with its place", () => {
  const text = "[rules]\nmario.hp = 0\n[[zone]]\nmap = '''\nm%k\nPm&\n'''";
  const places = checkWorld({ syntax: "toml", text }).errors.map(({ line, column }) => [
    line,
    column,
  ]);
  expect(places).toEqual([
    [2, 1],
    [5, 2],
    [6, 2],
    [6, 3],
  ]);
});

it("looks at a pipe no more often in a large world than in a small one", () => {
  const looksPerPipe = (pipes) => {
    const plan = readWorld({ syntax: "grid", text: `m${"C".repeat(pipes)}` });
    let looks = 0;
    const placements = plan.zones[0].placements.map(
      (tile) => new Proxy(tile, { get: (_, key) => (looks++, tile[key]) }),
    );
    const slips = [...findWarnings([new ZoneSurvey(0, { ...plan.zones[0], placements }, plan)])];
    expect(slips.filter(({ message }) => message.includes("nowhere"))).toHaveLength(pipes);
    return looks / pipes;
  };
  expect(looksPerPipe(400)).toBeLessThanOrEqual(looksPerPipe(40));
});
