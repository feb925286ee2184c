import { expect, it } from "vitest";
import { adventure } from "../../src/editions/adventure/adventure";
import { readWorld } from "../../src/worlds/world-file";
import { rex } from "../examples/rex";
import { TestGame } from "../support/play";
import { adventureText } from "./support";

// The Rex is the enemy that docs/architecture.md shows how to add. No code in src/ knows it.

const editions = [{ ...adventure, kinds: [...adventure.kinds, rex] }];
const play = (picture, options) =>
  new TestGame(readWorld({ syntax: "toml", text: adventureText(picture, options) }, editions), "1");

it("chases until a stomp flattens it, and still bites", () => {
  const game = play("m..ř.").do("wait");
  expect(game.picture).toBe("m.ř..");
  expect(game.do("leap:e").harm("wait")).toBe(1);
  expect(game.do("move:w wait").picture).toBe("m.ř..");
  expect(game.actor("rex").intent).toBe("rest");
});

it("stays flat through a save, so that the second stomp defeats it", () => {
  const game = play("m.ř.").do("leap:e move:w");
  game.restore(JSON.parse(JSON.stringify(game.snapshot())));
  expect(game.do("leap:e").picture).toBe("..m.");
});

it("takes its numbers from a world file", () => {
  expect(play("m.ř").harm("wait")).toBe(0);
  expect(play("m.ř", { rules: { "rex.reach": 2 } }).harm("wait")).toBe(1);
});
