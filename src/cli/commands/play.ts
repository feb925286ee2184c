import { readSeed } from "../../support/seed";
import { isLesson } from "../../ui/wording/lessons";
import { readSetup, type SetupFlags } from "../count-flag";
import { chooseDisplay, type Display, type DisplayFlags } from "../display";
import { chooseAdventure, chooseWorld, RANDOM, type WorldChoice } from "../files/world-choice";
import { present } from "../front-ends";
import { dailySeed, freshSeed, hasPlayedBefore, latestUnfinished } from "../storage/games-folder";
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

/** The line under a first screen. It is judged before the new game has a file. */
function reminderFor(world: WorldChoice, flags: PlayFlags, { mode }: Display): string[] {
  if (mode === "json") return [];
  const door = mode === "screen" ? "Press Tab" : "Type home";
  if (latestUnfinished(RECENT_GAMES))
    return [`You have an unfinished game. ${door} to go on with it.`];
  if (!hasPlayedBefore() && !isLesson(world.name))
    return [`New here? ${door} for the tutorial, the adventure, puzzles and more.`];
  const isBare = world.name === "classic" && (flags.map ?? flags.seed) === undefined;
  return isBare && mode === "screen"
    ? [`${door} for the adventure, puzzles, the daily and more.`]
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
  const seed = readSeed(daily ? dailySeed() : (flags.seed ?? freshSeed()));
  const display = chooseDisplay(flags);
  const { isTerminal, notices } = display;

  const reminder = isTerminal ? reminderFor(world, flags, display) : [];
  const saving = { autosaves: isTerminal && save, keepsScore: save, notices };
  const first = SavedGame.start(world, seed, { ...saving, record }, daily);
  // A puzzle's first screen is for its own line of teaching.
  if (first.game.plan.par === undefined) notices.unshift(...reminder);
  await present(first, display, saving);
}
