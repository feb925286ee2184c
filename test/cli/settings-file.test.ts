import { lstatSync, readFileSync, symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { DiskStorage } from "../../src/cli/storage/disk-storage";
import { withSetting } from "../../src/ui/settings/settings-edit";
import { house } from "../support/home";
import { SAVED_FORMS } from "../support/program";

const keepSetting = (key, value) =>
  new DiskStorage().editSettings((text) => withSetting(text, key, value));

it.each([
  ["", 'theme = "mono"\n'],
  ["# Mine", '# Mine\ntheme = "mono"\n'],
  ["'theme'='light'   # why\n", "'theme'=\"mono\"   # why\n"],
  ['# theme = "light"\nmouse = true # x', '# theme = "light"\nmouse = true # x\ntheme = "mono"'],
  ['theme = """\nlight"""\n', 'theme = "mono"\n'],
  ['keys.undo = [\n  "U",\n]\n', 'keys.undo = [\n  "U",\n]\ntheme = "mono"\n'],
  ['[keys]\nundo = "😀"\n', 'theme = "mono"\n\n[keys]\nundo = "😀"\n'],
  ["# Mine\n\n# My keys\n[keys]\n", '# Mine\n\ntheme = "mono"\n\n# My keys\n[keys]\n'],
  ["\ufeff[keys]\r\n", '\ufefftheme = "mono"\r\n\r\n[keys]\r\n'],
  ["# 😀\rmouse = true\r", '# 😀\rmouse = true\rtheme = "mono"\r'],
])("sets one value in %j and moves nothing else", (before, after) => {
  expect(withSetting(before, "theme", "mono")).toBe(after);
});

it.each(SAVED_FORMS)("keeps a file that was saved with %s as it was saved", (_name, saved) => {
  const box = house();
  const text = (mouse) => `# Für mich\nmouse = ${mouse}\n[keys]\nundo = "п"\n`;
  box.write("settings.toml", saved(text(true)));
  keepSetting("mouse", false);
  expect(readFileSync(box.path("settings.toml"))).toEqual(Buffer.from(saved(text(false))));
});

it.skipIf(process.platform === "win32")("writes through a link to the player's dotfiles", () => {
  const box = house();
  box.write("mine.toml", "");
  symlinkSync(box.path("mine.toml"), box.path("settings.toml"));
  keepSetting("tiles", "emoji");
  expect(lstatSync(box.path("settings.toml")).isSymbolicLink()).toBe(true);
  expect(readFileSync(box.path("mine.toml"), "utf8")).toBe('tiles = "emoji"\n');
});
