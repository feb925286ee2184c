import { afterEach, describe, expect, it, vi } from "vitest";
import { decodeKeys } from "../../src/ui/screen/key-decoder";
import { KeyReader } from "../../src/cli/terminal/key-reader";
import { Keymap } from "../../src/ui/screen/keymap";

const E = "\x1b";
const meanings = (text) =>
  decodeKeys(text)
    .inputs.map(({ key }) => new Keymap().meaning(key))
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
  ])("is understood among %s", (_name, text, keys) => {
    expect(meanings(text)).toBe(keys);
  });
});

describe("across reads", () => {
  afterEach(() => vi.useRealTimers());

  function read(...pieces) {
    vi.useFakeTimers();
    const keys = [];
    const reader = new KeyReader((inputs) => keys.push(...inputs.map(({ key }) => key)));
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

  it("the late half of the keypad's 2 is never a reset", () => {
    expect(read(E, 300, "Or")).toEqual(["escape", "2"]);
  });
});
