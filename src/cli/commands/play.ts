import { readSeed } from "../../support/seed";
import { chooseDisplay, type DisplayFlags } from "../display";
import { chooseWorld, RANDOM } from "../files/world-choice";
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

export async function play(flags: PlayFlags): Promise<void> {
  const { daily, record, save } = flags;
  const today = new Date().toISOString().slice(0, 10);
  const seed = readSeed(daily ? today : (flags.seed ?? freshSeed()));
  const world = chooseWorld(daily ? RANDOM : (flags.map ?? "classic"));
  const display = chooseDisplay(flags);
  const { isTerminal, notices } = display;

  if (isTerminal && latestUnfinished(RECENT_GAMES)) {
    notices.push("You have an unfinished game. To go on with it, quit and run: mario-cli resume");
  } else if (isTerminal && !hasPlayedBefore() && world.name !== "tutorial") {
    notices.push("New here? Learn in five minutes: mario-cli --map tutorial");
  }
  const saving = { autosaves: isTerminal && save, keepsScore: save, notices };
  const first = SavedGame.start(world, seed, { ...saving, record }, daily);
  await present(first, display, () => SavedGame.start(world, freshSeed(), saving));
}
