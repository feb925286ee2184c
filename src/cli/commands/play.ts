import type { Edition } from "../../game/content/edition";
import { readSeed } from "../../support/seed";
import { readSetup, type SetupFlags } from "../count-flag";
import { chooseDisplay, type DisplayFlags } from "../display";
import { chooseAdventure, chooseWorld, RANDOM, type WorldChoice } from "../files/world-choice";
import { present } from "../front-ends";
import { freshSeed, hasPlayedBefore, latestUnfinished } from "../storage/library";
import { SavedGame } from "../storage/saved-game";

export interface PlayFlags extends DisplayFlags, SetupFlags {
  readonly seed?: string;
  readonly map?: string;
  readonly daily?: boolean;
  readonly record?: string;
  readonly save: boolean;
}

/** Looking at every old game would slow each start, and only the latest matter to a reminder. */
const RECENT_GAMES = 20;

/** Judged before the new game has a file, and worded once its edition is known. */
function reminderFor(world: WorldChoice): (edition: Edition) => string[] {
  if (latestUnfinished(RECENT_GAMES)) {
    return () => ["You have an unfinished game. To go on with it, quit and run: mario-cli resume"];
  }
  const isNew = !hasPlayedBefore();
  return ({ primer }) =>
    isNew && world.name !== primer
      ? [`New here? Learn in five minutes: mario-cli --map ${primer}`]
      : [];
}

export function play(flags: PlayFlags): Promise<void> {
  return playIn(
    chooseWorld(flags.daily ? RANDOM : (flags.map ?? "classic"), undefined, readSetup(flags)),
    flags,
  );
}

export function playAdventure(flags: PlayFlags): Promise<void> {
  return playIn(chooseAdventure(readSetup(flags)), flags);
}

async function playIn(world: WorldChoice, flags: PlayFlags): Promise<void> {
  const { daily, record, save } = flags;
  const today = new Date().toISOString().slice(0, 10);
  const seed = readSeed(daily ? today : (flags.seed ?? freshSeed()));
  const display = chooseDisplay(flags);
  const { isTerminal, notices } = display;

  const reminder = isTerminal ? reminderFor(world) : undefined;
  const saving = { autosaves: isTerminal && save, keepsScore: save, notices };
  const first = SavedGame.start(world, seed, { ...saving, record }, daily);
  // A puzzle's first screen is for its own line of teaching.
  if (reminder && first.game.plan.par === undefined)
    notices.unshift(...reminder(first.game.content.edition));
  await present(first, display, saving);
}
