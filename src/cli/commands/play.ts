import { readSeed } from "../../support/seed";
import { chooseDisplay, type DisplayFlags } from "../display";
import { chooseWorld, RANDOM, type WorldChoice } from "../files/world-choice";
import { present } from "../front-ends";
import { freshSeed, hasPlayedBefore, latestUnfinished } from "../storage/library";
import { SavedGame } from "../storage/saved-game";

export interface PlayFlags extends DisplayFlags {
  readonly seed?: string;
  readonly map?: string;
  readonly daily?: boolean;
  readonly record?: string;
  readonly save: boolean;
}

/** Looking at every old game would slow each start, and only the latest matter to a reminder. */
const RECENT_GAMES = 20;

function reminderFor(world: WorldChoice): string | undefined {
  if (latestUnfinished(RECENT_GAMES)) {
    return "You have an unfinished game. To go on with it, quit and run: mario-cli resume";
  }
  const isNew = !hasPlayedBefore() && world.name !== "tutorial";
  return isNew ? "New here? Learn in five minutes: mario-cli --map tutorial" : undefined;
}

export async function play(flags: PlayFlags): Promise<void> {
  const { daily, record, save } = flags;
  const today = new Date().toISOString().slice(0, 10);
  const seed = readSeed(daily ? today : (flags.seed ?? freshSeed()));
  const world = chooseWorld(daily ? RANDOM : (flags.map ?? "classic"));
  const display = chooseDisplay(flags);
  const { isTerminal, notices } = display;

  const reminder = isTerminal ? reminderFor(world) : undefined;
  const saving = { autosaves: isTerminal && save, keepsScore: save, notices };
  const first = SavedGame.start(world, seed, { ...saving, record }, daily);
  // A puzzle's first screen is for its own line of teaching.
  if (reminder && first.game.plan.par === undefined) notices.unshift(reminder);
  await present(first, display, saving);
}
