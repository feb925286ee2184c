// FUZZ=250 makes these a million random turns and 250 replayed runs.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { CAREFUL } from "../../src/bot/search/evaluator";
import { Planner } from "../../src/bot/search/planner";
import { Random } from "../../src/engine/random";
import { allowableAction } from "../../src/game/actions/menu";
import { Recording } from "../../src/playthrough/game-file/recording";
import { verify } from "../../src/playthrough/game-file/replay";
import { Playthrough } from "../../src/playthrough/playthrough";
import { stopsOn } from "../../src/worlds/runs/itinerary";
import { LevelMaker } from "../../src/worlds/runs/levels";
import { readRun } from "../../src/worlds/runs/read-run";
import { readWorld } from "../../src/worlds/world-file";
import { seeds } from "../support/bundled";
import { brokenInvariants, EFFORT, scaled } from "../support/properties";
import { recorded, resumed } from "../support/recorded";

const TEXT = readFileSync("maps/runs/adventure.toml", "utf8").replace(
  "[rules]",
  "$&\nmario.hp = 60",
);
const RUN = readRun(TEXT);
const HEROES = RUN.content.edition.heroes.map(({ name }) => name);
const GIFTS = RUN.content.kinds.filter(({ prototype }) => prototype.effect).map(({ id }) => id);
const TURNS_A_SEED = 4000;

/** With a few badges, and power-ups to spare. */
function equipped(level, dice) {
  const game = new Playthrough(readWorld(level), "");
  const { world } = game;
  for (let gifts = 0; gifts < 8; gifts++) {
    const item = world.register(world.content.items.get(dice.pick(GIFTS)).create());
    if (item.putOn) item.putOn(world);
    else world.mario.addItem(item);
  }
  world.events.take();
  return game;
}

/** What the forecast of a choice got wrong. */
function playAsForecast(game, id) {
  const { world } = game;
  const { harm, preview } = world.forecast(allowableAction(world, id));
  const before = world.result.enemiesDefeated;
  game.step(id);
  return [
    harm !== Number(game.wasWounded) && "harm",
    preview.defeats !== world.result.enemiesDefeated - before && "defeats",
    preview.wins !== (world.result.outcome === "won") && "win",
  ].filter(Boolean);
}

it.each(seeds(scaled(1)))("random turns in the levels of seed %s are as forecast", (seed) => {
  const dice = new Random(seed, "soak");
  const maker = new LevelMaker(RUN, seed, { hero: dice.pick(HEROES), rank: dice.between(1, 4) });
  const stops = stopsOn(maker.itinerary, seed % 2);
  for (let turns = 0, index = 0; turns < TURNS_A_SEED; index++) {
    const stop = stops[index % stops.length];
    const game = equipped(maker.make(stop), dice);
    for (; !game.isOver && game.stepsPlayed < (stop.level ? 240 : 20); turns++) {
      const ids = game.choices().filter((id) => !/^(reset|drop)/.test(id));
      // He drifts east, so that he meets the whole level.
      const id =
        (dice.chance(0.3) && dice.pick(ids.filter((it) => /:[ns]?e$/.test(it)))) || dice.pick(ids);
      const faults = [...playAsForecast(game, id), ...brokenInvariants(game)];
      if (faults.length > 0)
        expect.fail(`${stop.name}, turn ${game.stepsPlayed}, ${id}: ${faults}`);
    }
  }
});

it.each(seeds(scaled(1)))("a careless run of seed %s replays and resumes without drift", (seed) => {
  const dice = new Random(seed, "soak");
  const { game, file } = recorded({ syntax: "run", text: TEXT, hero: dice.pick(HEROES) }, seed);
  const planner = new Planner(1, CAREFUL);
  // The usual effort stops after the first boss.
  const lastLevel = EFFORT > 1 ? Infinity : 3;
  while (!game.isOver && game.stepsPlayed < 1000 && game.plan.level.number <= lastLevel) {
    game.step(dice.chance(0.05) ? dice.pick(game.choices()) : planner.choose(game).id);
    if (dice.chance(0.02)) game.undo();
  }
  expect(game.plan.level.number).toBeGreaterThan(1);
  expect(verify(new Recording(file.text))).toBeUndefined();
  expect(resumed(file.text).sum()).toBe(game.sum());
});
