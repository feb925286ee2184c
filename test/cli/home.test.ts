import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { advise } from "../../src/bot/play";
import { startPlayer } from "../../src/bot/strategies";
import { menuText, runMenuCommand } from "../../src/ui/lines/home-lines";
import { SHORT_RUN } from "../adventure/run-support";
import { DOWN, house, LEFT, RIGHT, UP } from "../support/home";
import { click, hover, placeOf } from "../support/screen";

const ESC = "\x1b";
const WIN = ["move:e", "move:e"];

describe("the menus", () => {
  it.each([
    ["2", { map: "classic" }],
    ["7132", { map: "adventure", world: { hero: "wario", rank: 2 } }],
    ["43", { map: "adventure", seed: "2026-03-01", daily: true }],
    ["42", { map: "random", seed: "2026-03-01", daily: true }],
    ["517", { map: "puzzle-17" }],
    ["51\r", { map: "puzzle-1" }],
    ["61", { map: "tutorial" }],
    ["72", { map: "garden" }],
  ])("start a game by the digits %j", (keys, header) => {
    const home = house().sit();
    expect(home.type(...keys)).toMatch(/Turn 1\b/);
    expect(home.header()).toMatchObject(header);
  });

  it("open on Tab from the question before a run's first hint", () => {
    const home = house().sit({ map: "adventure" });
    expect(home.type("o", "\t")).toContain("Other worlds");
    expect(home.session.saved.game.hints).toBe(0);
  });

  it("take arrows, which go round", () => {
    const home = house().sit();
    expect(home.type(UP, UP, UP)).toMatch(/> 0 +Settings/);
    expect(home.type(RIGHT)).toMatch(/> 1 +Theme/);
    home.type(LEFT, DOWN, DOWN, DOWN, "\r", DOWN, "\r", "\r");
    expect(home.header().world).toMatchObject({ hero: "luigi", rank: 1 });
  });

  it("follow the pointer, turn pages and take clicks", () => {
    const home = house().sit();
    const on = (words) => placeOf(words, home.text());
    expect(home.type(hover(on("Puzzles")))).toMatch(/> 5 +Puzzles[^]*Small rooms/);
    home.type(click(on("Puzzles")));
    home.type(click(on("PgDn")));
    home.type(click(on("20  ")));
    expect(home.header().map).toBe("puzzle-20");
  });

  it("are not run through by a held key", () => {
    const home = house().sit();
    expect(home.type("3333333")).toContain("who will you be");
    expect(home.header()).toBeUndefined();
  });

  it("lead back to the very game, which no key of theirs has played", () => {
    const home = house().sit({ map: "classic" });
    const before = home.type("5");
    expect(home.type("\t")).toContain("Tab back to the game");
    expect(home.type("5", DOWN, "\t")).toBe(before);
    expect(home.type("?", "\t", "0", ESC, ESC)).toBe(before);
  });

  it("are offered by an ending, and count what was won", () => {
    const home = house().sit();
    const { type, session } = home;
    type("5", "1", "\r");
    const { game } = session.saved;
    while (!game.isOver) game.step(advise(game).entry.id);
    expect(type(ESC)).toMatch(/Victory[^]*Tab/);
    expect(type("\t")).toContain("1 of 30 solved");
    expect(type("5")).toMatch(/best \d+ \*.*\n.*> +2 /);
    expect(type(ESC, "8")).toMatch(/Scores[^]*puzzle-1/i);
  });

  it.each([
    [64, 20],
    [80, 24],
    [100, 30],
    [160, 50],
  ])("show the whole first menu at %i by %i", (width, height) => {
    const text = house().sit({ size: { width, height } }).text();
    expect(text).toMatch(
      /1 +Continue[^]*> 3 +Quest[^]*0 +Settings[^]*Short rooms[^]*them\.[^]*q quit$/,
    );
  });

  it("scroll scores that are longer than the screen", () => {
    const box = house();
    for (let game = 0; game < 20; game++) box.played("flag", WIN);
    const home = box.sit();
    expect(home.type("8")).toMatch(/1 to \d+ of 22/);
    expect(home.type("\x1b[F")).toMatch(/to 22 of 22[^]*\n20 +won/);
  });

  it("are lines at a prompt, chosen by number or by name", () => {
    const box = house();
    const path = box.played("classic", ["wait"]);
    const { session } = box.sit();
    const say = (...lines) => {
      for (const line of lines) runMenuCommand(line, session.menus);
      return session.menus && menuText(session.menus).join("\n");
    };
    expect(say("\x1b[2J")).toContain('"\ufffd[2J" is not a choice here.');
    expect(say("1", "remove 1", "2")).toContain("Removed 1 game.");
    expect(existsSync(path)).toBe(false);
    expect(say("home", " Quest ", "luigi")).toContain("1:  Rank 1");
    say("back", "wario", "1");
    expect(session.saved.game.header.world.hero).toBe("wario");
  });
});

describe("continue", () => {
  it("tells where and when, latest first, and leaves the open game saved", () => {
    const box = house();
    box.played("classic", ["wait", "wait"]);
    box.played("adventure", ["wait"]);
    const home = box.sit({ map: "garden" });
    expect(home.type("5", "\t")).toMatch(/> 1 +Continue +Adventure, 1 minute ago/);
    expect(home.type("\r")).toMatch(
      /Garden .*turn 2 +open now.*\n *> 2 +Adventure +\w.* 1, turn 2 +1 minute ago.*\n.*Classic .*turn 3 +2 minutes ago/,
    );
    expect(home.type("3")).toMatch(/Turn 3\b/);
    expect(home.header().map).toBe("classic");
    expect(home.type("\t", "1")).toMatch(/Garden .*turn 2 +just now/);
  });

  it("takes up a run in the level where it was left", () => {
    const box = house();
    box.write("short.toml", SHORT_RUN);
    const saved = box.start(box.path("short.toml"));
    const { game } = saved;
    const decide = startPlayer(game, "planner", 1);
    while (game.plan.level.name === "Field") game.step(decide(game).id);
    saved.close();
    const later = box.sit({ map: "classic" });
    expect(later.type("\t", "\r")).toContain(`Shop, turn ${game.view().turn} `);
    later.type("\r");
    expect(later.session.saved.game.sum()).toBe(game.sum());
  });

  it("is what a daily under way leads to", () => {
    const home = house().sit();
    home.type("4", "2", "5", "\t", "2");
    expect(home.type("\t", "4")).toContain("go on from turn 2");
    expect(home.type("2")).toMatch(/Turn 2\b/);
  });

  it("removes a game only after a yes, and never the open one", () => {
    const box = house();
    const path = box.played("classic", ["wait"]);
    const home = box.sit({ map: "garden" });
    expect(home.type("5", "\t", "1", "x")).toContain("Remove Classic (");
    home.type("\r");
    expect(existsSync(path)).toBe(true);
    home.type(click({ x: 77, y: placeOf("> 2", home.text()).y }));
    // With no move of the pointer before it, this may be the rest of a double click.
    const yes = click(placeOf("Yes, remove", home.text()));
    expect(home.type(yes)).toMatch(/> 2 +Yes/);
    expect(home.type(yes)).toContain("Removed 1 game.");
    expect(existsSync(path)).toBe(false);
    expect(home.type("x")).toContain("This game is open.");
  });

  it("removes all finished games, but no score and no file of the player's own", () => {
    const box = house();
    const unfinished = box.played("flag", ["wait"]);
    box.played("flag", WIN);
    const own = box.played("flag", WIN, { record: box.path("own.jsonl") });
    const scores = readFileSync(box.path("scores.jsonl"), "utf8");
    const home = box.sit();
    expect(home.type("1", "2")).toMatch(/won in 2 turns[^]*won in 2 turns/);
    expect(home.type("3", "2")).toContain("Removed 2 games.");
    expect(readdirSync(box.path("games")).map((name) => box.path(`games/${name}`))).toEqual([
      unfinished,
    ]);
    expect([existsSync(own), readFileSync(box.path("scores.jsonl"), "utf8")]).toEqual([
      true,
      scores,
    ]);
  });

  it("neither opens nor removes a game that another process has", () => {
    const box = house();
    const path = box.played("classic", ["wait"]);
    appendFileSync(`${path}.lock.${process.ppid}`, "");
    const home = box.sit({ size: { width: 200, height: 50 } });
    expect(home.type("1", "1")).toMatch(/in\s+use\s+by\s+another/);
    expect(home.type("x", "2")).toMatch(/cannot\s+be\s+removed/);
    expect(existsSync(path)).toBe(true);
  });

  it("names what is damaged, and goes on in a copy", () => {
    const box = house();
    const path = box.played("classic", ["wait", "wait"]);
    appendFileSync(path, "oops\n");
    box.write("games/junk.jsonl", "\x1b[2J");
    mkdirSync(box.path("games/folder.jsonl"));
    const home = box.sit();
    expect(home.type("1").match(/cannot be opened/g)).toHaveLength(3);
    expect(home.type("1")).toMatch(/not\s+JSON/);
    expect(home.type("2")).toMatch(/Turn 3\b[^]*This is a copy/);
  });

  it("keeps nothing under --no-save", () => {
    const box = house();
    const home = box.sit({ save: false });
    expect(home.type("2", "5", "\t", "1")).toContain("--no-save");
    expect(readdirSync(box.folder)).toEqual(["flag.toml"]);
  });
});

describe("the guide", () => {
  it("holds what was met and no more, and outlives the saves and a torn line", () => {
    const box = house();
    expect(box.sit().type("9")).toContain("met nothing yet");
    box.write("guide.jsonl", '{"edition":"cla');
    box.write("w.txt", "m.....#g");
    box.sit({ map: box.path("w.txt") }).type("5");
    const later = box.sit();
    later.type("1", "x", "2", ESC);
    const page = later.type("9", "1");
    expect(page).toMatch(/Classic: foes and friends[^]*g +Goomba +\w/);
    expect(later.type(DOWN)).toContain("HP 20, damage 10, hit chance 50%");
    expect(page).not.toContain("Bowser");
  });

  it("opens as it was stored", () => {
    const box = house();
    box.write("guide.jsonl", readFileSync("test/fixtures/format-1/with-runs/guide.jsonl", "utf8"));
    expect(box.sit().type("9", "2")).toMatch(/@ +Boots Badge +spiked enemies can be stomped/);
  });

  it("shows the open game before its first turn, which writes nothing", () => {
    const box = house();
    expect(box.sit({ map: "outpost" }).type("\t", "9", "3")).toMatch(/bramble/i);
    expect(readdirSync(box.folder)).toEqual(["flag.toml"]);
  });
});

describe("settings", () => {
  it("apply to the open game, and are kept beside what the player wrote", () => {
    const box = house();
    box.write("settings.toml", '# Mine\nmouse = true # for now\n\n[keys]\nundo = "U"\n');
    const home = box.sit({ map: "flag" });
    expect(home.type("\t", "0", "5")).toMatch(/Mouse +off/);
    expect(home.type("3", "2")).toMatch(/laptop .*in use/);
    expect(home.type("\t", "d")).toMatch(/Turn 2\b/);
    expect(readFileSync(box.path("settings.toml"), "utf8")).toBe(
      '# Mine\nmouse = false # for now\npreset = "laptop"\n\n[keys]\nundo = "U"\n',
    );
  });

  it("still apply where the file has gone wrong, which is left alone", () => {
    const box = house();
    const home = box.sit();
    box.write("settings.toml", "\nmouse = maybe");
    expect(home.type("0", "4")).toMatch(/Animation +off[^]*not\s+kept[^]*:2:/);
    expect(readFileSync(box.path("settings.toml"), "utf8")).toBe("\nmouse = maybe");
  });
});
