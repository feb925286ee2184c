import fc from "fast-check";
import { isAffordable } from "../../src/bot/situation";
import { Status } from "../../src/game/status";
import { planOf } from "./play";

/** FUZZ=100 runs every property a hundred times as long, and FUZZ_SEED on other inputs. */
export const EFFORT = Number(process.env.FUZZ ?? 1);

export function holds(runs, arbitrary, check) {
  const seed = Number(process.env.FUZZ_SEED ?? 1);
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed, numRuns: runs * EFFORT },
  );
}

const zone = (first) =>
  fc
    .array(fc.constantFrom(..."......_#+tTLHACgKFDYBOP$w^*kfbv"), { minLength: 19, maxLength: 19 })
    .map((tiles) => [first, ...tiles].join("").match(/.{5}/g).join(" "));

/** Small crowded worlds, where everything meets everything within a few turns. */
export const crowdedGames = fc.record({
  picture: fc.tuple(zone("@"), zone("C")).map((zones) => zones.join(" | ")),
  seed: fc.nat().map(String),
  picks: fc.array(fc.nat(40), { minLength: 60, maxLength: 60 }),
});

export const crowdedWorld = {
  rules: {
    "mario.hp": 900,
    "mario.coins": 1500,
    "mario.damage": 60,
    "sprout.turns": 3,
    "sapling.turns": 3,
    "fountain.portions": 2,
    "reset.uses": 2,
  },
  legend: { "@": ["warp-pipe", "mario", "bottle"] },
};

export const crowdedPlan = (picture) => planOf(picture, crowdedWorld);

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
    actors.some(
      (actor) => actor.hasCapability(Status.Hostile) && actor.location.ground.kind === "floor",
    ) && "an enemy on a floor",
    !(world.wallet.balanceOf(world.mario) >= 0) && "a debt",
  ].filter(Boolean);
}
