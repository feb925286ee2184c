import { copyFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SaveList } from "../../src/app/saves/save-list";
import { StoredTips } from "../../src/app/tips";
import { DiskStorage } from "../../src/cli/storage/disk-storage";
import { jsonLine } from "../../src/playthrough/game-file/format";
import { readSeed } from "../../src/support/seed";
import { edited, file, mangled, scrap } from "../support/fuzzing";
import { house } from "../support/home";
import { holds } from "../support/properties";

const BROKEN = /NaN|undefined|\[object|[^\P{Cc}\n]/u;

/** A file of JSON lines with slips in its text, or with other values. */
function damaged(text) {
  const lines = text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  return fc.oneof(
    mangled(text),
    edited(lines).map((all) => all.map(jsonLine).join("")),
  );
}

/** Opens the menus anew, and types each key in turn. */
function screensAfter(box, keys) {
  const home = box.sit();
  const screens = [...keys].map((key) => home.type(key)).join("\n");
  home.session.close();
  return screens;
}

describe("the menus show a damaged file as far as they can:", () => {
  it("scores with feats", () => {
    const box = house();
    const good = file("test/fixtures/format-1/with-quests/scores.jsonl");
    const pages = () => ["35", "36", "8"].map((keys) => screensAfter(box, keys)).join("\n");
    box.write("scores.jsonl", good);
    expect(pages()).toMatch(/Clockwork[^]*37,?260/);
    holds(200, damaged(good), (text) => {
      box.write("scores.jsonl", text);
      expect(pages()).not.toMatch(BROKEN);
    });
  });

  it("the index of saves", () => {
    const box = house();
    const path = box.played("quest", ["choose:1"]);
    for (let copy = 0; copy < 10; copy++) copyFileSync(path, box.path(`games/${copy}.jsonl`));
    const saves = new SaveList(new DiskStorage());
    for (const save of saves.list()) expect(save.fault).toBeUndefined();
    saves.close();
    holds(100, damaged(file(box.path("index.jsonl"))), (text) => {
      box.write("index.jsonl", text);
      const page = screensAfter(box, "1");
      expect(page).toMatch(/Continue[^]*quest/i);
      expect(page).not.toMatch(BROKEN);
    });
  });

  it("the guide", () => {
    const box = house();
    box.sit({ map: "quest" }).session.saved.game.step("choose:1");
    holds(100, damaged(file(box.path("guide.jsonl"))), (text) => {
      box.write("guide.jsonl", text);
      expect(screensAfter(box, "9")).not.toMatch(BROKEN);
    });
  });
});

it("a damaged line among the tips loses no other tip", () => {
  holds(300, damaged(jsonLine({ tip: "leap" })), (text) => {
    const storage = { read: () => `${text}\n${jsonLine({ tip: "shove" })}` };
    expect(new StoredTips(storage).has("shove")).toBe(true);
  });
});

it("any pasted text becomes a seed or is refused, and presses no key", () => {
  const box = house();
  const piece = fc.oneof(
    scrap,
    fc.constantFrom("q1-", "q2-", "x".repeat(250), "\u0301".repeat(3000)),
  );
  holds(200, fc.array(piece, { maxLength: 6 }), (pieces) => {
    const home = box.sit({ save: false });
    const typing = home.type("3", "4", `\x1b[200~${pieces.join("")}\x1b[201~`);
    expect(typing).toContain("which seed?");
    expect(typing + home.type("\r", "1", "1")).not.toMatch(BROKEN);
    const seed = home.header()?.seed;
    if (seed) expect(readSeed(seed)).toBe(seed);
  });
});
