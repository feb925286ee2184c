import { expect, it } from "vitest";
import { runCommand } from "../../src/ui/lines/commands";
import { Board } from "../../src/ui/sprites/board";
import { adventure, adventureText } from "../adventure/support";
import { recorded } from "../support/recorded";
import { filmOf, NARROW, screenOf } from "../support/screen";

const legend = {
  1: ["goomba", { trait: "winged" }],
  2: ["goomba", { trait: "helmeted" }],
  3: ["goomba", { trait: "giant" }],
};
const ROOM = "m........ ...1.2.3. ......... .......1h";

function on(picture, options) {
  const { game } = recorded({ syntax: "toml", text: adventureText(picture, { legend }) });
  return screenOf(game, options);
}

it.each(["ascii", "emoji"])("gives each trait and the shield a sign on small %s tiles", (tiles) => {
  expect(on(ROOM, { size: NARROW, tiles }).text()).toMatch(/g\(. g\[. gg[^]*g\|/);
});

it("shows both a trait and a shield on a large tile", () => {
  const text = on(ROOM).text();
  expect(text).toMatch(/\)g\( +\.=\. +ggg .*\n.*\[g\].*g-g/);
  expect(text).toMatch(/\)g\(\|.*\n.*\[\+\]\|/);
  expect(text).toMatch(/winged Goomba[^]*helmeted Goomba/);
});

it("gives both to the pictures", () => {
  const board = new Board(adventure("m..3h", { legend }).view(), "meadow");
  expect(board.pictureAt({ x: 3, y: 0 }).actor.states).toEqual(["giant", "shielded"]);
});

it("tells of a shield in look, and when a stomp is refused", () => {
  const game = adventure("m.gh");
  expect(runCommand("look goomba", game).messages.join()).toContain("It is shielded");
  expect(() => game.do("a6")).toThrow("cannot be stomped. It is shielded");
});

it("names the trait of the enemy that would bite", () => {
  expect(adventure("m1", { legend }).label("5")).toContain("the winged Goomba");
});

it("warns of every tile in a Snifit's line, and draws its shot", () => {
  const screen = on("m...s", { confirmsHarm: false });
  expect(screen.text()).toMatch(/Snifit +shoots[^]*m!! ! \. s/);
  expect(filmOf(screen, "5").frames.join()).toMatch(/\(\)--s/);
});
