import { expect, it } from "vitest";
import { solve } from "../../src/bot/search/solver";
import { adventure as edition } from "../../src/editions/adventure/adventure";
import { defineEnemy } from "../../src/editions/adventure/enemies/define-enemy";
import { TacticalEnemy } from "../../src/editions/adventure/enemies/tactical-enemy";
import { Playthrough } from "../../src/playthrough/playthrough";
import { readWorld } from "../../src/worlds/world-file";
import { adventure, adventureText } from "../adventure/support";

/** Takes a coin each turn, from anywhere, and leaves when Mario has none. */
class Pickpocket extends TacticalEnemy {
  playTurn() {
    const execute = (world) => {
      if (world.wallet.balanceOf(world.mario) > 0) world.wallet.pay(world.mario, 1);
      else world.removeActor(this);
    };
    return { execute };
  }
}

function besidePickpocket(coins) {
  const pickpocket = defineEnemy(Pickpocket, {
    id: "pickpocket",
    glyph: "Q",
    name: "Pickpocket",
    about: "steals",
    behaviors: () => [],
  });
  const text = adventureText("m#Q", { goal: "clear", rules: { "mario.coins": coins } });
  const editions = [{ ...edition, kinds: [...edition.kinds, pickpocket] }];
  return new Playthrough(readWorld({ syntax: "toml", text }, editions), "1");
}

it("tells apart states that differ only in coins, though nobody sells anything", () => {
  const game = besidePickpocket(3);
  const before = game.stateKey();
  game.step("wait");
  expect(game.stateKey()).not.toBe(before);
});

it("lets the solver find a win that depends on coins", () => {
  expect(solve(besidePickpocket(3))).toEqual({ result: "solved", actions: Array(4).fill("wait") });
});

it("is the same when only the turn's number has changed", () => {
  const game = adventure("m..>", { goal: "flag" });
  expect(game.stateKey()).toBe(game.do("move:e move:w").stateKey());
});

it("counts the clock, unless it is told not to", () => {
  const game = adventure("m..>", { goal: "flag", head: "clock = 50" });
  const [withClock, without] = [game.stateKey(), game.stateKey({ ignoreClock: true })];
  game.do("wait");
  expect(game.stateKey()).not.toBe(withClock);
  expect(game.stateKey({ ignoreClock: true })).toBe(without);
});
