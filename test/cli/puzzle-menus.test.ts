import { mkdirSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { solve } from "../../src/bot/search/solver";
import { CATALOG } from "../../src/cli/files/bundled";
import { house } from "../support/home";

const ESC = "\x1b";

/** Makes the next easy puzzles those of seeds that take few states. */
function withSeeds(...seeds) {
  const world = CATALOG.choose("puzzle-easy");
  world.tasks.clear();
  const spy = vi.spyOn(world, "nextSeed");
  spy.mockImplementation(() => (world.upcoming ??= seeds.shift() ?? "4"));
  onTestFinished(() => {
    spy.mockRestore();
    world.upcoming = undefined;
  });
}

function idle({ screen, text }) {
  while (screen.delay === 0) screen.tick();
  return text();
}

function win({ session, type }) {
  const { game } = session.saved;
  for (const id of solve(game).actions) game.step(id);
  return type(ESC);
}

describe("generated puzzles in the menu", () => {
  it("show their progress, and can be cancelled", () => {
    withSeeds("4");
    const home = house().sit({ msPerReading: 1 });
    expect(home.type("5", "3", "1")).toContain("Making a puzzle: 0 states tried");
    home.screen.tick();
    expect(home.text()).toContain(": 7 states tried");
    expect(home.type(ESC)).toContain("Settings");
    expect([home.header(), home.screen.delay]).toEqual([undefined, undefined]);
  });

  it("make the next while one is played, and keep a seed for another try", () => {
    withSeeds("4", "22");
    const home = house().sit({ map: "classic" });
    home.type("\t", "5", "3", "1");
    expect(idle(home)).toContain("Piranha");
    expect(win(home)).toMatch(/--seed 4 --map puzzle-easy[^]*Enter next puzzle/);
    home.type("r");
    expect(home.header()).toMatchObject({ map: "puzzle-easy", seed: "4" });
    win(home);
    expect(home.type("\r")).toContain("The Borrowed Boo");
    expect(home.header().seed).toBe("22");
    expect(home.type("\t", "5", `${ESC}[F`)).toMatch(/A new easy puzzle +1 solved/);
  });

  it("wait for the next if the player is quicker", () => {
    withSeeds("4", "22");
    const home = house().sit();
    home.type("5", "3", "1");
    while (!home.header()) home.screen.tick();
    win(home);
    expect(home.type("\r")).toContain("Making a puzzle");
    expect(home.type(ESC)).toContain("Victory!");
    home.type("\r");
    expect(idle(home)).toContain("The Borrowed Boo");
  });

  it("have a daily one, whose seed is the date", () => {
    const world = CATALOG.choose("puzzle-medium");
    const cheap = world.prepare("34");
    const prepare = vi.spyOn(world, "prepare").mockReturnValue(cheap);
    onTestFinished(() => prepare.mockRestore());
    const home = house().sit();
    home.type("4", "4");
    while (!home.header()) home.screen.tick();
    expect(prepare).toHaveBeenCalledWith("2026-03-01");
    expect(home.header()).toMatchObject({ map: "puzzle-medium", seed: "2026-03-01", daily: true });
    expect(win(home)).toContain("mario-cli daily 2026-03-01");
  });
});

it("goes on to a pack's next puzzle, and lists the pack in the menu", () => {
  const box = house();
  mkdirSync(box.path("pack"));
  for (const name of ["1", "2", "10"]) {
    const head = `edition = "adventure"\ngoal = "flag"\nname = "Room ${name}"\npar = 1`;
    box.write(`pack/${name}.toml`, `${head}\n[[zone]]\nmap = "m>"`);
  }
  const home = box.sit({ map: box.path("pack/1.toml") });
  expect(home.type("6", "\r")).toContain("Room 2");
  expect(home.type("\t", "5", "3", "4")).toMatch(/Room 1 +par 1 +best 1 \*[^]*> 2 +Room 2/);
  expect(home.type("3")).toContain("Room 10");
  expect(home.type("6")).not.toContain("next puzzle");
});
