import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { API_FILE, withCurrentLists } from "../scripts/tables/api-lists";
import { readEvents } from "../scripts/tables/events";
import { TABLE_NAMES, withCurrentTables } from "../scripts/tables/pages";
import { readSettings } from "../src/ui/settings/settings";
import { kebabCase } from "../src/worlds/reading/numbers";
import { adventure as level } from "./adventure/support";
import { play } from "./support/play";
import { sandbox } from "./support/program";

const page = (name) => readFileSync(`docs/${name}.md`, "utf8");
const example = (name, language, nth = 1) =>
  page(name).split(`\`\`\`${language}\n`)[nth].split("```")[0];

const PAGES = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith(".md"),
);

describe("the generated tables", () => {
  it.each(PAGES)("are current in %s, or else `npm run tables` mends them", async (path) => {
    const text = readFileSync(path, "utf8");
    expect(text).toBe(await withCurrentTables(text));
  });

  it("are current in the library's types, or else `npm run tables` mends them", () => {
    const source = readFileSync(API_FILE, "utf8");
    expect(source).toBe(withCurrentLists(source));
  });

  it("each stand once in the manual", () => {
    const manual = PAGES.map((path) => readFileSync(path, "utf8")).join("");
    const shown = [...manual.matchAll(/^<!-- npm run tables: (.*) -->/gm)].map(([, name]) => name);
    expect(shown.sort()).toEqual(TABLE_NAMES.toSorted());
  });

  it("list every type of event", () => {
    const declared = readFileSync("src/game/events.ts", "utf8").matchAll(/type: "(.*?)"/g);
    expect(readEvents().map(({ type }) => type)).toEqual([...declared].map(([, type]) => type));
  });

  it("refuse an event without a meaning", () => {
    expect(() => readEvents('| { type: "sang" }')).toThrow('"sang" needs a one-line comment');
  });
});

describe("the player's guide", () => {
  /** Lists an edition's examples, each as lines of columns. */
  const boards = (edition) =>
    [...page("first-game").matchAll(/```text (\w+)\n([^]*?)\n```/g)]
      .filter(([, name]) => name === edition)
      .map(([, , text]) => text.split("\n").map((line) => line.split(/ {3,}/)));

  it("shows the adventure's boards as they are played", () => {
    expect(boards("adventure").length).toBeGreaterThan(4);
    for (const [top, ...below] of boards("adventure")) {
      const [result] = below.pop();
      const keys = top.filter((_, column) => column % 2 === 1);
      const rows = [top.filter((_, column) => column % 2 === 0), ...below];
      const [start, ...later] = rows[0].map((_, turn) => rows.map((row) => row[turn]).join(" "));
      const game = level(start);
      expect(game.film(keys.join(" "))).toEqual(later);
      expect(result).toBe(`You have ${game.hp} hearts and $${game.coins}.`);
    }
  });

  it("shows classic's labels as the menu gives them", () => {
    expect(boards("classic").length).toBeGreaterThan(1);
    for (const [board, key, label] of boards("classic").flat()) {
      expect(play(board).label(key)).toBe(label);
    }
  });
});

it("has examples that work", () => {
  const box = sandbox();
  box.write("rooms.toml", example("worlds", "toml"));
  box.write("bottle.txt", example("scripts", "text"));
  box.write("stomp.txt", example("scripts", "text", 2));
  box.write("sniper.toml", example("worlds", "toml", 2));
  expect(box.run("check sniper.toml").stdout).toBe("sniper.toml: ok\n");
  expect(box.run("check rooms.toml").stdout).toBe("rooms.toml: ok\n");
  expect(box.run("simulate --map rooms.toml --seeds 1").stdout).toContain("Won 1 of 1");
  expect(box.run("demo --quiet bottle.txt stomp.txt").stdout).toContain("2 passed");
  expect(readSettings(example("settings", "toml")).theme).toBe("light");
});

it("quotes code as it stands in the source", () => {
  const squeezed = (code) => code.replace(/\s+/g, " ").trim();
  const blocks = [...page("architecture").matchAll(/```ts\n(.*)\n([^]*?)```/g)];
  expect(blocks.length).toBeGreaterThan(10);
  for (const [, comment, code] of blocks) {
    const source = readFileSync(comment.replace("// ", ""), "utf8");
    expect(squeezed(source), comment).toContain(squeezed(code));
  }
});

it("tells the traced stomp as it happens", () => {
  const game = level("m.g.").do("a6");
  const types = game.events.map(({ type }) => `\`${type}\``);
  expect(page("architecture")).toContain(`m.g.  ${game.lastAction}  ${game.picture}`);
  expect(page("architecture")).toContain(`${types.slice(0, -1).join(", ")} and ${types.at(-1)}.`);
  expect(page("architecture")).toContain(`"${game.messages.join(" ")}"`);
});

it("finds each class of the design notes where it says", () => {
  const rows = [...page("design-notes").matchAll(/^\| (`.*`) +\| `(src\/.*)` +\|$/gm)];
  expect(rows.length).toBeGreaterThan(10);
  for (const [, names, place] of rows) {
    for (const name of names.match(/\w+/g)) {
      const path = place.endsWith("/") ? `${place}${kebabCase(name).slice(1)}.ts` : place;
      expect(readFileSync(path, "utf8")).toMatch(new RegExp(`(class|interface|enum) ${name}\\b`));
    }
  }
});

it.each(PAGES)("%s names only files that exist", (path) => {
  const named = readFileSync(path, "utf8").matchAll(
    /`((?:src|test|scripts|bench|maps|demos|bin|docs|\.ci)\/[\w./-]*)`/g,
  );
  expect([...named].map(([, file]) => file).filter((file) => !existsSync(file))).toEqual([]);
});

it.each(PAGES)("%s links only to pages and headings that exist", (path) => {
  const anchorsOf = (file) =>
    [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const links = readFileSync(path, "utf8").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g);
  for (const [link, target, anchor] of links) {
    const file = target ? join(dirname(path), target) : path;
    expect(existsSync(file), link).toBe(true);
    if (anchor) expect(anchorsOf(file), link).toContain(anchor);
  }
});
