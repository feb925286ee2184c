import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { adventure } from "../src/editions/adventure/adventure";
import { classic } from "../src/editions/classic/classic";
import { readSettings } from "../src/ui/settings/settings";
import { kebabCase, rulesOf } from "../src/worlds/reading/numbers";
import { adventure as level } from "./adventure/support";
import { sandbox } from "./support/program";

const page = (name) => readFileSync(`docs/${name}.md`, "utf8");
const example = (name, language, nth = 1) =>
  page(name).split(`\`\`\`${language}\n`)[nth].split("```")[0];

it("gives every rule its usual value", () => {
  for (const [name, { usual }] of rulesOf(classic)) {
    const [group, key] = name.split(".");
    expect(page("rules")).toMatch(new RegExp(`^\\| \`${group}\` .*\`${key}\` ${usual}[, ]`, "m"));
  }
});

it("gives the rules of the adventure's core their usual values", () => {
  const rules = rulesOf(adventure);
  const rows = [...page("adventure").matchAll(/^\| `.` +\| `([a-z-]+)` .*\| (`.*\d) +\|$/gm)];
  const stated = rows.flatMap(([, kind, numbers]) =>
    [...numbers.matchAll(/`(.*?)` (\d+)/g)].map(([, key, value]) => [`${kind}.${key}`, value]),
  );
  const others = [...page("adventure").matchAll(/`([a-z-]+\.[a-z-]+)` (\d+)/g)];
  expect(rows).toHaveLength(10);
  for (const [name, value] of [...stated, ...others.map((match) => match.slice(1))])
    expect([name, rules.get(name)?.usual]).toEqual([name, Number(value)]);
});

it("names every kind and every event", () => {
  const events = [...readFileSync("src/game/events.ts", "utf8").matchAll(/type: "(.*?)"/g)];
  expect(events.length).toBeGreaterThan(20);
  for (const [, type] of events) expect(page("json")).toContain(`\`${type}\``);
  for (const { id: name } of classic.kinds) expect(page("playing")).toContain(`\`${name}\``);
});

it("has examples that work", () => {
  const box = sandbox();
  box.write("rooms.toml", example("worlds", "toml"));
  box.write("bottle.txt", example("scripts", "text"));
  box.write("sniper.toml", example("worlds", "toml", 2));
  expect(box.run("check sniper.toml").stdout).toBe("sniper.toml: ok\n");
  expect(box.run("check rooms.toml").stdout).toBe("rooms.toml: ok\n");
  expect(box.run("simulate --map rooms.toml --seeds 1").stdout).toContain("Won 1 of 1");
  expect(box.run("demo --quiet bottle.txt").stdout).toContain("1 passed");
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

const PAGES = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith(".md"),
);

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
