import { describe, expect, it } from "vitest";
import { checkNames, parseScript } from "../../src/playthrough/script/parse-script";
import { runScript } from "../../src/playthrough/script/run-script";
import { writeScript } from "../../src/playthrough/script/write-script";
import { EVENT_TYPES, lastTurn } from "../../src/ui/wording/events/messages";
import { scriptFailureText } from "../../src/ui/wording/choices/refusals";
import { build } from "../adventure/build-support";
import { play } from "../support/play";

function failure(text, game = play("m$wL")) {
  const turns = runScript(parseScript(text), game, lastTurn);
  for (;;) {
    const { done, value } = turns.next();
    if (done) return value && `${value.line}: ${scriptFailureText(value, game)}`;
  }
}

describe("an expectation", () => {
  const stomp = (line) => failure(`leap:e\nexpect ${line}`, build("pounce", "m.g.#g"));

  it.each([
    "at 2,0",
    "AT 02 , 0 # spaced",
    "not at 0,0",
    "badge pounce",
    "badge Pounce-Badge",
    "not badge quake",
    "event stomped",
    "not event hurt",
    "refused move:n",
    "refused 8",
    "not refused move:w",
    "not refused 4",
    "hp >= 3",
    "hp>2",
    "coins <2",
    "turn <= 2",
    "not turn > 2",
    "not level 1",
    "not text hurts",
  ])("holds for %s", (line) => {
    expect(stomp(line)).toBeUndefined();
  });

  it.each([
    ["at 1,0", "found 2,0"],
    ["badge quake", "found pounce"],
    ["not badge pounce", "found pounce"],
    ["event hurt", "found leapt, stomped"],
    ["refused move:w", "found it on offer"],
    ["not refused move:n", "found it refused"],
    ["hp > 3", "found 3"],
    ["hp < 3", "found 3"],
    ["level >= 0", "found none"],
    ["offer road", "found none"],
  ])("fails for %s", (line, found) => {
    expect(stomp(line)).toContain(`2: expected ${line}, ${found}`);
  });

  it("plays nothing to see whether a choice is refused", () => {
    expect(failure("expect not refused move:e\nexpect turn 1\nexpect at 0,0")).toBeUndefined();
  });

  it.each(["not here", "> 3", "at 4,2", "level 3 # still"])("keeps %s as free text", (wanted) => {
    expect(parseScript(`expect text ${wanted}\nexpect zone ${wanted}`).instructions).toEqual([
      { line: 1, isNegated: false, subject: "text", wanted },
      { line: 2, isNegated: false, subject: "zone", wanted },
    ]);
  });

  it.each([
    ["not event stompd", 'unknown event "stompd"; did you mean "stomped"?'],
    ["not badge pounse", 'did you mean "pounce"?'],
    ["refused move:west", '"move:west" is no key or id'],
    ["at 4", "expect at needs a tile such as 4,2"],
    ["hp => 2", "perhaps after <, <=, > or >="],
    ["not", "expect needs one of outcome"],
  ])("is refused for %s", (line, message) => {
    const vocabulary = { content: build("pounce", "m.g").content, eventTypes: EVENT_TYPES };
    expect(() => checkNames(parseScript(`expect ${line}`), vocabulary)).toThrow(message);
  });
});

it.each(["a b", " a ", 'a" # b', '"a"', "#a", "a\nb", "\x1b[31m", "\ud800", "é🍄"])(
  "writes the seed %j so that it is read back",
  (seed) => {
    const text = writeScript(seed, "classic", [], play("m").view());
    expect(parseScript(text).seed).toBe(seed);
    expect(text.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  },
);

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
    expect([script.seed, script.map]).toEqual([meant, meant]);
  });

  it("plays seed 1 on the classic world unless told otherwise", () => {
    expect(parseScript("5")).toMatchObject({ seed: "1", map: "classic" });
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
    ["map classic\n| m.\n5", "1: give a map, or a world"],
    ["level 0\n5", "1: level needs a whole number from 1"],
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
