import { appendFileSync, copyFileSync, readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { SaveList } from "../../src/app/saves/save-list";
import { ADJECTIVES, NOUNS } from "../../src/app/seed-words";
import { DiskStorage } from "../../src/cli/storage/disk-storage";
import { menuText, runMenuCommand } from "../../src/ui/lines/home-lines";
import { house, LEFT } from "../support/home";

const [ESC, BACKSPACE, DELETE, HOME, CTRL_U] = ["\x1b", "\x7f", "\x1b[3~", "\x1b[H", "\x15"];
const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

describe("the quest's menu", () => {
  it("starts a quest with a fresh seed by digits alone", () => {
    const home = house().sit();
    expect(home.type("3")).toMatch(/Luigi +Feather; best with stomp[^]*Feats +0 of 20/);
    home.type("2", "3");
    expect(home.header()).toMatchObject({ map: "quest", world: { hero: "luigi", rank: 3 } });
    expect(home.header().seed).toMatch(/^q1-[a-z]+-[a-z]+-\d+$/);
    expect(new Set(ADJECTIVES).size * new Set(NOUNS).size * 100).toBeGreaterThan(1_600_000);
  });

  it("starts the daily, and then goes on with it", () => {
    const home = house().sit();
    home.type("4", "1");
    expect(home.header()).toMatchObject({ map: "quest", seed: "q1-2026-03-01", daily: true });
    home.session.saved.game.step("choose:1");
    expect(home.type("\t", "4")).toMatch(/Today's quest +go on from turn 1/);
  });

  it.each([
    [[..."q7 x"], "q1-q7 x"],
    [[..."Q1-peer", LEFT, BACKSPACE, "a", HOME, "!", HOME, DELETE], "q1-pear"],
    [["x", CTRL_U, pasted("big pear\r\n")], "q1-big pear"],
    [["big pear"], "q1-big pear"],
    [["a", pasted("🇳🇿"), BACKSPACE, "é"], "q1-aé"],
    [[pasted("x".repeat(256))], "x".repeat(256)],
  ])("takes the seed typed as %j", (reads, seed) => {
    const home = house().sit();
    home.type("3", "4", ...reads, "\r", "1", "1");
    expect(home.header().seed).toBe(seed);
  });

  it("refuses a later tuning and a seed past the limit, and can be left", () => {
    const home = house().sit();
    expect(home.type("3", "4", ..."q2-pear", "\r")).toMatch(/> q2-pear[^]*is for tuning q2/);
    expect(home.type(CTRL_U, pasted("x".repeat(257)), "\r")).toMatch(/limit\s+of\s+256/);
    expect(home.type(ESC)).toMatch(/Seed +a fresh one/);
  });

  it("takes a seed at a prompt, where an empty line means a fresh one", () => {
    const { session } = house().sit();
    const say = (...lines) => {
      for (const line of lines) expect(runMenuCommand(line, session.menus)).toBe(false);
      return session.menus && menuText(session.menus).join("\n");
    };
    expect(say("quest", "seed", "q2-pear")).toContain("is for tuning q2");
    expect(say("q")).toMatch(/Seed +q1-q\./);
    expect(say("4", "")).toMatch(/Seed +a fresh one/);
    say("4", " Pear ", "1", "1");
    expect(session.saved.game.header.seed).toBe("q1-Pear");
  });

  it("notes in the guide what is offered, before it is taken", () => {
    const box = house();
    const { game } = box.sit({ map: "quest" }).session.saved;
    const badges = game.view().pick.options.flatMap(({ badge }) => badge?.id ?? []);
    game.step("choose:1");
    const rooms = game.view().pick.options.flatMap(({ room }) => room ?? []);
    const met = readFileSync(box.path("guide.jsonl"), "utf8");
    const enemies = rooms.flatMap((room) => room.enemies.map(({ id }) => id));
    for (const kind of [...badges, ...enemies, rooms[0].goal, "fire-flower"])
      expect(met).toContain(`"kind":"${kind}"`);
    expect(box.sit().type("9")).toContain("Adventure: goals");
  });

  it("notes a trait in the guide", () => {
    const box = house();
    const legend = '[legend]\n"1" = ["goomba", { trait = "winged" }]';
    box.write(
      "w.toml",
      `edition = "adventure"\ngoal = "clear"\n${legend}\n[[zone]]\nmap = "m....1"`,
    );
    box.sit({ map: box.path("w.toml") }).type("5");
    expect(readFileSync(box.path("guide.jsonl"), "utf8")).toContain(
      '"sort":"trait","kind":"winged"',
    );
  });
});

it("the list of saves reads again only the games that have changed", () => {
  const box = house();
  const path = box.played("classic", ["wait"]);
  for (let copy = 0; copy < 10; copy++) copyFileSync(path, box.path(`games/${copy}.jsonl`));
  const list = () => {
    const storage = new DiskStorage();
    const reads = vi.spyOn(storage, "readGame");
    const saves = new SaveList(storage);
    const rows = saves.list().map((it) => [it.id, it.header.seed, it.turn, it.place, it.fault]);
    saves.close();
    return { rows, reads: reads.mock.calls.length };
  };
  const { rows, reads } = list();
  expect([reads, list()]).toEqual([11, { rows, reads: 0 }]);
  box.write("index.jsonl", '{"key":');
  expect(list()).toEqual({ rows, reads: 11 });
  appendFileSync(path, "oops\n");
  expect(list()).toMatchObject({ reads: 1 });
  expect(list().rows.join()).toContain("not JSON");
});
