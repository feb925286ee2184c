import { expect, it } from "vitest";
import { randomLevel } from "../../bench/levels";
import { isAffordable } from "../../src/bot/playbooks/situation";
import { adventure as edition } from "../../src/editions/adventure/adventure";
import { Random } from "../../src/engine/random";
import { Playthrough } from "../../src/playthrough/playthrough";
import { readWorld } from "../../src/worlds/world-file";
import { everyField } from "../support/every-field";
import { EFFORT, holds, pick, scaled } from "../support/properties";
import { gamesOf, planFor } from "../support/random-worlds";

/** Plays a choice on the game itself, never on a copy, and holds its forecast to what then happens. */
function playAsForecast(game, number) {
  const menu = game.menu().filter(isAffordable);
  const { id, forecast } = menu[number % menu.length];
  const before = game.view();
  const [hp, defeated] = [before.mario.hp, before.enemiesDefeated];
  const events = game.step(id);
  const after = game.view();
  const wounds = events.filter(
    ({ target, damage }) => target?.id === before.mario.id && damage > 0,
  ).length;
  // A failed goal costs a heart, unless the turn has already cost one.
  const harm = wounds || Number(after.hasFailedGoal);
  expect([forecast.harm, forecast.preview.events], id).toEqual([harm, events]);
  expect(forecast.preview.fails).toBe(after.hasFailedGoal ? after.goal.name : undefined);
  expect(forecast.preview.wins).toBe(after.outcome === "won");
  if (id === "reset") return forecast;
  expect(forecast.preview.defeats, id).toBe(after.enemiesDefeated - defeated);
  // Only what heals can hide a lost heart, and nothing takes two.
  expect(after.mario.hp).toBeGreaterThanOrEqual(hp - forecast.harm);
  if (after.mario.hp < hp) expect(forecast.harm).toBe(1);
  return forecast;
}

const inCrowdedWorlds = (runs, check) =>
  holds(runs, gamesOf(edition), ({ seed, picks, ...world }) =>
    check(planFor(world, edition), seed, picks),
  );

it("forecasts harm and defeats exactly, among every kind and a file's own", () => {
  const seen = { harm: 0, defeats: 0 };
  inCrowdedWorlds(80, (plan, seed, picks) => {
    const game = new Playthrough(plan, seed);
    for (const number of picks) {
      if (game.isOver) break;
      const { harm, preview } = playAsForecast(game, number);
      seen.harm += harm;
      seen.defeats += preview.defeats;
    }
  });
  expect(Math.min(seen.harm, seen.defeats)).toBeGreaterThan(scaled(100));
});

it("forecasts them on levels of full size", () => {
  for (let seed = 1; seed <= 30 * EFFORT; seed++) {
    const game = new Playthrough(readWorld(randomLevel(String(seed), 17)), "1");
    const dice = new Random(String(seed), "test");
    while (!game.isOver && game.stepsPlayed < 80) playAsForecast(game, dice.between(0, 99));
  }
});

it("makes copies that lack no field, and that leave the game alone", () => {
  inCrowdedWorlds(30, (plan, seed, picks) => {
    const [game, twin] = [new Playthrough(plan, seed), new Playthrough(plan, seed)];
    for (const number of picks.slice(0, 30)) {
      const copy = game.fork();
      pick(copy, number);
      expect(everyField(game.world)).toEqual(everyField(twin.world));
      expect(pick(game, number)).toEqual(pick(twin, number));
      expect(everyField(copy.world)).toEqual(everyField(twin.world));
    }
  });
});

it("plays the same on every seed", () => {
  inCrowdedWorlds(15, (plan, seed, picks) => {
    const [game, other] = [new Playthrough(plan, seed), new Playthrough(plan, `${seed}!`)];
    for (const number of picks) {
      for (const one of [game, other]) pick(one, number);
      expect(other.stateKey()).toBe(game.stateKey());
    }
  });
});

it("takes two games for one position only if they go on alike", () => {
  let pairs = 0;
  const course = (game, picks) =>
    picks.map((number) => {
      const ids = game.choices().filter((id) => id !== "reset");
      if (ids.length > 0) game.step(ids[number % ids.length]);
      return [game.view().rows(), game.view().mario.hp, game.isOver];
    });
  inCrowdedWorlds(25, (plan, seed, picks) => {
    const firsts = new Map();
    const visit = (game, depth) => {
      const first = firsts.get(game.stateKey());
      if (first) {
        pairs++;
        expect(course(game, picks.slice(0, 12))).toEqual(course(first.fork(), picks.slice(0, 12)));
        return;
      }
      firsts.set(game.stateKey(), game);
      for (const id of depth > 0 ? game.choices().filter((id) => id !== "reset") : []) {
        const next = game.fork();
        next.step(id);
        visit(next, depth - 1);
      }
    };
    visit(new Playthrough(plan, seed), 2);
  });
  expect(pairs).toBeGreaterThan(scaled(20));
});
