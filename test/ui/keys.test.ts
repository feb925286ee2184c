import { afterEach, describe, expect, it, vi } from "vitest";
import { decodeKeys } from "../../src/ui/screen/keys/key-decoder";
import { KeyReader } from "../../src/app/screen/key-reader";
import { Keymap } from "../../src/ui/screen/keys/keymap";

const E = "\x1b";
const meanings = (text) =>
  decodeKeys(text)
    .inputs.flatMap(({ key }) => (key === undefined ? [] : new Keymap().meaning(key)))
    .join("");

describe("a key", () => {
  it.each([
    ["arrows", `${E}[A${E}OA${E}[1;2A${E}[B${E}[C${E}[D`, "888264"],
    [
      "the keypad in application mode",
      [..."pqrstuvwxy"].map((last) => `${E}O${last}`).join(""),
      "0123456789",
    ],
    ["the keypad without Num Lock", `${E}[H${E}[5~${E}[F${E}[6~${E}[E${E}[1~${E}[4~`, "7913571"],
    [
      "unknown sequences",
      `${E}[15~${E}[?1;2c${E}[[A${E}OP${E}]11;rgb:0/0/0\x07${E}r${E}[M r!5`,
      "5",
    ],
    ["a marked paste", `${E}[200~rrq${E}[A${E}[201~5`, "5"],
    ["an unmarked paste", "hurry up", ""],
    ["an unmarked paste without spaces", "キノコ王国5", ""],
    ["an accent that comes after its letter", "e\u03015", "5"],
  ])("is understood among %s", (_name, text, keys) => {
    expect(meanings(text)).toBe(keys);
  });
});

it.each([
  ["xterm's Shift with an arrow", ["[1;2A", "[1;2B", "[1;2C", "[1;2D"], "shift-pad-", "8264"],
  ["rxvt's Shift with an arrow", ["[a", "[b", "[c", "[d"], "shift-pad-", "8264"],
  ["rxvt's Shift with Home and the like", ["[7$", "[8$", "[5$", "[6$"], "shift-pad-", "7193"],
  ["rxvt's Ctrl and Shift", ["[7@", "[6@"], "shift-pad-", "73"],
  ["rxvt's Ctrl", ["Oa", "Od", "[7^", "[6^"], "pad-", "8473"],
  ["rxvt's Shift with Delete or F11, or a report", ["[3$", "[23$", "[?1;2$y", "[?6c"], "", ""],
])("decodes %s, and the key after it", (_name, sequences, prefix, places) => {
  const { inputs } = decodeKeys(`${sequences.map((one) => E + one).join("")}l`);
  expect(inputs.map(({ key }) => key)).toEqual([...[...places].map((at) => prefix + at), "l"]);
});

describe("across reads", () => {
  afterEach(() => vi.useRealTimers());

  function read(...pieces) {
    vi.useFakeTimers();
    const keys = [];
    const reader = new KeyReader((inputs) => keys.push(...inputs.flatMap(({ key }) => key ?? [])));
    for (const piece of pieces) {
      if (typeof piece === "number") vi.advanceTimersByTime(piece);
      else reader.read(piece);
    }
    return keys;
  }

  it("a sequence is put together", () => {
    expect(read(E, 10, "[", 200, "A")).toEqual(["pad-8"]);
    expect(read(`${E}[200~${"r".repeat(500)}${E}[2`, "01~", "5")).toEqual(["5"]);
  });

  it("a lone Esc is told by the silence after it", () => {
    expect([read(E, 10), read(E, 50, "r")]).toEqual([[], ["escape", "r"]]);
  });

  const typing = (key, gap, times) => Array(times).fill([gap, key]).flat();

  it.each([..."PX]^_(#r"])("Alt with %s swallows no later key", (key) => {
    expect(read(E + key, ...typing("6", 100, 5))).toEqual([..."66666"]);
  });

  const unfinished = [..."PX]^_([O", "Pbody", "[1;", "[M", "[[", "[200~", "[200~text"];

  it.each(unfinished)("Esc %s lets Ctrl-C through", (start) => {
    expect([read(E + start, 5, "\x03"), read(`${E}${start}\x03`)]).toEqual([
      ["ctrl-c"],
      ["ctrl-c"],
    ]);
  });

  it.each(unfinished)("Esc %s ends within a second, however fast one types", (start) => {
    for (const key of ["6", `${E}[C`])
      expect(read(E + start, ...typing(key, 20, 100)).length).toBeGreaterThanOrEqual(50);
  });

  it("an unmarked paste lets Ctrl-C through", () => {
    expect(read("hurry up\x03")).toEqual(["ctrl-c"]);
  });

  it("a terminal's answer in pieces is no command", () => {
    expect(read(`${E}]11;`, 100, `rgb:0/0/0${E}`, 10, "\\5")).toEqual(["5"]);
  });

  it.each([
    ["in blocks", typing("quit now", 600, 5)],
    ["a letter at a time", typing("r", 2, 1000)],
  ])("a paste that comes slowly, %s, stays a paste", (_name, pieces) => {
    expect(read(`${E}[200~`, ...pieces, `${E}[201~5`)).toEqual(["5"]);
  });

  it("a bound [ is a key even just after Esc", () => {
    vi.useFakeTimers();
    const keys = [];
    const reader = new KeyReader(
      (inputs) => keys.push(...inputs),
      (key) => key === "[",
    );
    reader.read(E);
    vi.advanceTimersByTime(300);
    reader.read("[");
    expect(keys).toEqual([{ key: "escape" }, { key: "[" }]);
  });

  it("the late half of the keypad's 2 is never a reset", () => {
    expect(read(E, 300, "Or")).toEqual(["escape", "2"]);
  });
});
