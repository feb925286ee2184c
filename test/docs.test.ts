import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { adventure } from "../src/editions/adventure/adventure";
import { classic } from "../src/editions/classic/classic";
import { readSettings } from "../src/ui/settings/settings";
import { rulesOf } from "../src/worlds/reading/numbers";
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

it.each(["lakitu", "feather", "boulder"])("shows the %s that the tests play", (name) => {
  const source = readFileSync(`test/examples/${name}.ts`, "utf8");
  expect(page("architecture")).toContain(source.replaceAll("../../src/", "../../"));
});

it("maps the design notes to files that exist", () => {
  const paths = [...page("architecture").matchAll(/`((?:engine|game)\/[\w/-]+\.ts)`/g)];
  expect(paths.length).toBeGreaterThan(40);
  expect(paths.map(([, path]) => path).filter((path) => !existsSync(`src/${path}`))).toEqual([]);
});

it("links only to pages that exist", () => {
  const pages = readdirSync("docs").filter((name) => name.endsWith(".md"));
  for (const path of ["README.md", ...pages.map((name) => `docs/${name}`)]) {
    for (const [, target] of readFileSync(path, "utf8").matchAll(/\]\(([^)#]+)/g)) {
      expect(existsSync(join(dirname(path), target)), `${path}: ${target}`).toBe(true);
    }
  }
});
