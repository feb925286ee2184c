import { describe, expect, it } from "vitest";
import { parseScript } from "../../src/playthrough/script/parse-script";
import { runScript } from "../../src/playthrough/script/run-script";
import { lastTurn } from "../../src/ui/wording/events/messages";
import { failureText } from "../../src/ui/wording/choices/refusals";
import { play } from "../support/play";

function failure(text) {
  const game = play("m$wL");
  const turns = runScript(parseScript(text), game, lastTurn);
  for (;;) {
    const { done, value } = turns.next();
    if (done) return value && `${value.line}: ${failureText(value, game)}`;
  }
}

describe("a script", () => {
  it("takes keys, ids, repeats, comments and keywords in any case", () => {
    const text = `# go\nSEED 4\n\n 6 \ngc # take it\nMove:E\ngw\n5 X3\n6
      Expect Turn 9\nexpect hp 85\nexpect coins 20\nexpect has Wrench
      expect zone Mushroom Kingdom\nexpect text lava burns\nexpect outcome PLAYING`;
    expect(failure(text)).toBeUndefined();
  });

  it.each([
    ["42 # the answer", "42"],
    ["a#b", "a#b"],
    ['"a # b" # quoted', "a # b"],
  ])("takes %s as the seed or map %s", (written, meant) => {
    const script = parseScript(`seed ${written}\nmap ${written}\n5`);
    expect([script.seed, script.map.name]).toEqual([meant, meant]);
  });

  it("plays seed 1 on the classic world unless told otherwise", () => {
    expect(parseScript("5")).toMatchObject({ seed: "1", map: { name: "classic" } });
  });

  it.each([
    ["expect turn 1", "expected turn 1, found 2"],
    ["expect hp 1", "expected hp 1, found 100"],
    ["expect coins 1", "expected coins 1, found 0"],
    ["expect has key", "expected has key, found none"],
    ["expect zone Moon", "expected zone Moon, found Mushroom Kingdom"],
    ["expect text burns", "expected text burns, found none"],
    ["expect outcome won", "expected outcome won, found playing"],
    ["8", 'expected "8" to be played on turn 2, found it refused: The zone ends to the north.'],
  ])("ends at %s", (line, message) => {
    expect(failure(`6\n\n${line}\n5`)).toBe(`3: ${message}`);
  });

  it.each([
    ["5\nexpect trun 1", '2: unknown expectation "trun"; did you mean "turn"?'],
    ["expect hp many", "1: expect hp needs a whole number"],
    ["5\nseed 1", "2: seed must come before"],
    ["map a\nmap b", "2: map is given twice"],
    ["5 x0", '1: "5 x0" is no seed, map, expect, or choice'],
    ["# nothing", "the script has no choice and no expect"],
    [`5 x${"9".repeat(400)}`, "limit of 1000000 turns"],
  ])("is refused for %j", (text, message) => {
    expect(() => parseScript(text)).toThrow(message);
  });

  it.each([
    ["1000000 turns", (over) => `5 x999999\n5 x${1 + over}`],
    ["256 characters", (over) => `seed ${"🍄".repeat(256 + over)}\n5`],
    ["4 KiB", (over) => "x".repeat(4096 + over)],
  ])("may reach the limit of %s and not pass it", (limit, text) => {
    expect(() => parseScript(text(0))).not.toThrow();
    expect(() => parseScript(text(1))).toThrow(`limit of ${limit}`);
  });
});
