import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { house } from "../support/home";
import { sandbox } from "../support/program";
import { onTerminal } from "../support/pty";
import { click, placeOf } from "../support/screen";

describe("on a terminal", () => {
  it("a bare start points to the menu, and the next one back to it", async () => {
    const box = sandbox();
    const first = onTerminal(box, "");
    await first.shows("New here? Press Tab");
    await first.press("\t", "Other worlds");
    await first.press("7", "a run of wide levels");
    await first.press(click(placeOf("Adventure", first.text())), "who will you be");
    await first.press("2", "how hard");
    await first.press("\r", "You are Luigi");
    await first.press("5", /Turn 2\b/);
    await first.quit();
    expect(first.text()).toContain("Saved.");

    const second = onTerminal(box, "");
    await second.shows("unfinished game. Press Tab");
    await second.press("\t", /> 1 +Continue +Adventure, Luigi, just now/);
    await second.press("\r", /, turn 2 /);
    await second.press("1", /Hearts[^]*Turn 2\b/);
    await second.quit();
    expect(second.text()).toContain("Saved.");
    await second.isRestored();
    expect(box.frames("saves")).toMatchObject([{ map: "adventure", hero: "luigi", turn: 2 }]);
  });

  it("settings apply at once, even those that change the front end", async () => {
    const box = sandbox();
    const home = onTerminal(box, "home --theme mono");
    await home.shows("Settings");
    await home.press("0", /Theme +mono/);
    await home.press("5", /Mouse +off/);
    expect(home.bytes()).toMatch(/\?1000l/);
    await home.press("1", "high-contrast");
    expect(home.bytes()).not.toContain("48;5;16");
    await home.press("3", /high-contrast .*in use/);
    expect(home.bytes()).toContain("48;5;16");
    await home.press("\x7f8", "screen-reader");
    await home.press("2", /2: +plain .*in use[^]*\n>$/m);
    await home.isRestored();
    await home.press("1\r", /screen .*in use[^]*Up\/Down/);
    expect((await home.quit()).exitCode).toBe(0);
    expect(readFileSync(box.path("settings.toml"), "utf8")).toBe(
      'mouse = false\ntheme = "high-contrast"\nmode = "screen"\n',
    );
  });

  it("a prompt has home, and its ending offers another game", async () => {
    const box = sandbox();
    box.write("flag.toml", `edition = "adventure"\ngoal = "flag"\n[[zone]]\nmap = "m>"`);
    const game = onTerminal(box, "--map flag.toml --screen-reader");
    await game.shows(/Type home[^]*\n>$/m);
    await game.press("6\r", /Victory[^]*Type again/);
    await game.press("again\r", /> again[^]*Turn 1\./);
    await game.press("home\r", /2: +Classic/);
    await game.press("2\r", /> 2\n[^]*In Mushroom Kingdom\./);
    expect((await game.quit("q\r")).exitCode).toBe(0);
    expect(box.frames("scores")).toHaveLength(1);
  });
});

it("a pipe has no menu", () => {
  const box = sandbox();
  expect(box.run("home")).toMatchObject({ status: 2, stderr: expect.stringContaining("terminal") });
  expect(box.run("--seed 1", "home\n").stderr).toContain('Unknown choice "home"');
});

it("saves lists games, and removes only those that it is told to", () => {
  const box = house();
  const [kept, named, won] = [["wait"], ["wait", "wait"], ["move:e", "move:e"]].map((ids) =>
    box.played("flag", ids),
  );
  const list = box.frames("saves");
  expect(list).toMatchObject([
    { path: won, outcome: "won", turn: 2, date: "2026-03-01T12:02:00.000Z" },
    { path: named, outcome: "playing", turn: 3, seed: "1", linked: false },
    { path: kept, turn: 2 },
  ]);
  const { id } = list[1];
  expect(box.run("saves").stdout).toMatch(new RegExp(`^${id} +flag.toml .*, turn 3 `, "m"));
  expect(box.frames(`resume ${id}`)[0].turn).toBe(3);
  expect(box.run(`saves --remove ${id} nosuch`)).toMatchObject({
    status: 2,
    stderr: 'mario-cli: no saved game is called "nosuch"; see: mario-cli saves\n',
  });
  expect(box.run(`saves --remove-finished --remove ${id}`).stdout).toBe("Removed 2 games.\n");
  expect([kept, named, won].map(existsSync)).toEqual([true, false, false]);
});
