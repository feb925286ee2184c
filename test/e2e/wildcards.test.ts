import { cpSync, mkdirSync } from "node:fs";
import { expect, it } from "vitest";
import { sandbox } from "../support/program";

/** No shell runs these commands, so each pattern reaches the program as it does from cmd. */
function folderOf(source, names) {
  const box = sandbox();
  for (const name of names) cpSync(source, box.path(name));
  return box;
}

const namesIn = (stdout, pattern) => [...stdout.matchAll(pattern)].map(([, name]) => name);

it("lets demo expand * and ? itself, in the order of the names", () => {
  const names = ["a (1)/b.txt", "a (1)/a.txt", "a (1)/.hidden.txt", "a (1)/atxt", "b/c.txt"];
  const box = folderOf("demos/win-garden.txt", names);
  const played = (...args) =>
    namesIn(box.run(["demo", "--quiet", ...args]).stdout, /^ok +(.*) \(\d+ turns?\)$/gm);
  expect(played("a (1)/*.txt", "star")).toEqual(["a (1)/a.txt", "a (1)/b.txt", "star"]);
  expect(played("?/?.txt", "*/b.txt")).toEqual(["b/c.txt", "a (1)/b.txt"]);
});

it("lets check expand them too, and takes a file that has one in its name as it is", () => {
  const box = folderOf("maps/garden.toml", ["[a].toml", "b.toml", "w/?.toml", "w/c.toml"]);
  const checked = (arg) => namesIn(box.run(["check", arg]).stdout, /^(.*): ok/gm);
  expect(checked("./*.toml")).toEqual(["./[a].toml", "./b.toml"]);
  expect(checked("[a]*")).toEqual(["[a].toml"]);
  expect(checked("w/?.toml")).toEqual(["w/?.toml"]);
});

it.each(["demo", "check"])("makes %s name a pattern that matches nothing", (command) => {
  const box = sandbox();
  mkdirSync(box.path("empty"));
  expect(box.run([command, "empty/*.txt"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^mario-cli: empty\/\*\.txt: .*no such file.*\n$/),
  });
});
