// This script prints how the depth 2 planner fares when it starts with each badge.
import { playOut } from "../../src/bot/play";
import { RunCampaign } from "../../src/playthrough/campaign/run-campaign";
import { Playthrough } from "../../src/playthrough/playthrough";
import { BADGES, runStartingOn, FIRST_UNTUNED_SEED } from "./bundled-run";

const SEEDS = 40;
/** With so many losses the planner cannot win more than 90%, so the other seeds need not be played. */
const ENOUGH_LOSSES = SEEDS / 10;

export interface Trial {
  readonly badge: string;
  /** This is the percentage of wins if every seed that was not played had been won. */
  readonly mostWins: number;
  readonly wins: number;
  readonly played: number;
  readonly cameIntoPlay: boolean;
}

/** Tells whether some turn of a game would have gone otherwise without the badge. */
function madeADifference(game: Playthrough, actions: readonly string[], badge: string): boolean {
  const without = new Playthrough(game.plan, game.seed);
  return actions.some((id) => {
    const { actors, ...rest } = game.snapshot();
    const bare = actors.map(({ effects, ...actor }) =>
      Array.isArray(effects) ? { ...actor, effects: effects.filter((it) => it !== badge) } : actor,
    );
    without.restore({ ...rest, actors: bare });
    const events = JSON.stringify(game.step(id));
    // Taking another badge, or leaving a level, shows that Mario has this one, not that it acts.
    if (/^(pickup|buy)/.test(id) || game.events.some(({ type }) => type === "entered"))
      return false;
    return !without.choices().includes(id) || JSON.stringify(without.step(id)) !== events;
  });
}

const trials = BADGES.map(({ item, effect }): Trial => {
  const campaign = new RunCampaign(runStartingOn(item), {});
  let [played, wins, cameIntoPlay] = [0, 0, false];
  while (played < SEEDS && (played - wins < ENOUGH_LOSSES || !cameIntoPlay)) {
    const seed = String(FIRST_UNTUNED_SEED + played++);
    const start = (): Playthrough => {
      const game = new Playthrough(campaign.levelAt(seed), seed);
      game.step(`pickup:${item}`);
      return game;
    };
    const game = start();
    const actions = playOut(game, "planner", 2);
    if (game.view().outcome === "won") wins++;
    cameIntoPlay ||= madeADifference(start(), actions, effect);
  }
  return {
    badge: effect,
    mostWins: (100 * (wins + SEEDS - played)) / SEEDS,
    wins,
    played,
    cameIntoPlay,
  };
});
console.log(JSON.stringify(trials));
