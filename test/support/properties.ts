import fc from "fast-check";
import { isAffordable } from "../../src/bot/playbooks/situation";
import { classic } from "../../src/editions/classic/classic";
import { EDITIONS } from "../../src/editions/editions";
import { Floor } from "../../src/editions/classic/grounds/floor";
import { Status } from "../../src/game/status";
import { extended } from "../examples/edition";
import { busyOptions, gamesOf } from "./random-worlds";

/**
 * How long the seeded properties run, as a share of their full length. `npm test` runs a tenth, CI
 * also runs FUZZ=1, and FUZZ=100 is a hundred times that. FUZZ_SEED gives them other inputs.
 */
export const EFFORT = Number(process.env.FUZZ ?? 0.1);

/** Scales a count of runs, or of what they must have met, from the full length to the current one. */
export const scaled = (count) => Math.ceil(count / (1 / EFFORT));

export const runOptions = (runs) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: scaled(runs),
});

export function holds(runs, arbitrary, check) {
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    runOptions(runs),
  );
}

/** Every edition that is shipped, and one with kinds that no other code has heard of. */
export const TESTED_EDITIONS = [...EDITIONS, extended];

/** Without dice every forecast plays a copy, and the extended edition is mostly classic again. */
export const runsFor = (edition, runs) =>
  Math.ceil(runs / (edition === extended ? 3 : edition.hasDice ? 1 : 6));

/** The planner's hint costs a few hundred turns. */
export const asksForHint = (edition, turn) => edition.hasDice || turn % 10 === 0;

export const crowdedGames = gamesOf(classic);
export const crowdedWorld = busyOptions(classic);

/** Plays the menu entry of a number, unless the game is over. */
export function pick(game, number) {
  const menu = game.menu().filter(isAffordable);
  return menu.length > 0 ? game.step(menu[number % menu.length].id) : [];
}

export function brokenInvariants({ world }) {
  const actors = [...world.actors];
  return [
    new Set(actors.map(({ location }) => location)).size !== actors.length &&
      "two actors on a tile",
    actors.some((actor) => actor.location.actor !== actor) && "a tile does not know its actor",
    actors.some(({ hp, maxHp }) => !(hp >= 0 && hp <= maxHp)) && "HP out of bounds",
    actors.some((actor) => actor.hasCapability(Status.Hostile) && actor.hp === 0) && "a dead enemy",
    actors.some((actor) => actor.hasCapability(Status.Hostile) && isFloor(actor.location.ground)) &&
      "an enemy on a floor",
    !(world.wallet.balanceOf(world.mario) >= 0) && "a debt",
  ].filter(Boolean);
}

/** A file's "floor" may be like anything, and its own floors may grow under an enemy. */
const isFloor = (ground) => ground.kind === "floor" && ground instanceof Floor;
