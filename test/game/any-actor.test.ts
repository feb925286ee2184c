import { expect, it } from "vitest";
import { DrinkBehavior } from "../../src/editions/classic/behaviors/drink-behavior";
import { addEffect } from "../../src/game/effects";
import { runCommand } from "../../src/ui/lines/commands";
import { alwaysHits, play } from "../support/play";

it("gives an enemy a timed effect, which shows, is saved and wears off", () => {
  const game = play("mK", { ...alwaysHits, "mario.hp": 900 });
  const [, koopa] = game.world.actors;
  addEffect(
    koopa,
    game.content.effects.find(({ name }) => name === "fiery"),
    game.world,
    3,
  );
  const actor = { id: koopa.id, kind: "koopa" };
  expect(game.world.events.take()).toEqual([
    { type: "status-gained", status: "fiery", turns: 3, actor },
  ]);
  game.restore(JSON.parse(JSON.stringify(game.snapshot())));
  expect(runCommand("look koopa", game).messages[0]).toContain("100/100 HP, fiery 4 turns");
  expect([game.harm("wait"), game.do("5").hp]).toEqual([50, 850]);
  expect(game.messages).toContain("Warning: the Koopa is fiery for only 3 more turns!");
  expect(game.do("5*3").eventsOf("status-lost")).toEqual([
    { type: "status-lost", status: "fiery", actor },
  ]);
  expect(game.do("5").eventsOf("ignited")).toEqual([]);
});

it("changes nothing while an enemy only proposes to drink", () => {
  const game = play("m_&", {}, { "&": ["power-fountain", "bowser"] });
  const [, bowser] = game.world.actors;
  const propose = () => new DrinkBehavior().getAction(bowser, game.world);
  const before = game.sum();
  expect([propose()?.verb, propose()?.verb, game.sum()]).toEqual(["drink", "drink", before]);
  propose().execute(game.world);
  expect([bowser.power, propose()]).toEqual([15, undefined]);
});
