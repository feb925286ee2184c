import type { WorldChoice } from "../../app/catalog";
import type { Display } from "../../app/display";
import { dailySeed } from "../../app/ids";
import { latestUnfinished } from "../../app/saves/save-list";
import { loadScores } from "../../app/scores";
import { Session } from "../../app/session";
import { tryStorage } from "../../app/storage";
import { DAILY_PUZZLE } from "../../playthrough/puzzle-grades";
import { RANDOM, refuseSetup } from "../../playthrough/worlds";
import { refuse } from "../../support/input-error";
import { readSeed } from "../../support/seed";
import { isLesson } from "../../ui/wording/lessons";
import { chooseDisplay, type DisplayFlags } from "../display";
import { CATALOG, RUNS } from "../files/bundled";
import { chooseWorld, findPack, isGeneratedPuzzle } from "../files/world-choice";
import { readSetup, type SetupFlags } from "../flag-values";
import { present } from "../front-ends";
import { DiskStorage } from "../storage/disk-storage";
import { hasPlayedBefore } from "../storage/games-folder";

export interface PlayFlags extends DisplayFlags, SetupFlags {
  readonly seed?: string;
  readonly map?: string;
  readonly daily?: boolean;
  readonly record?: string;
  readonly save: boolean;
}

/** The reminder looks at only this many games, because reading all of them would slow each start. */
const RECENT_GAMES = 20;

/** Chooses the tip under the first screen. Call it before the new game has a file of its own. */
function reminderFor(world: WorldChoice, flags: PlayFlags, { mode }: Display): string[] {
  if (mode === "json") return [];
  const openMenu = mode === "screen" ? "Press Tab" : "Type home";
  if (latestUnfinished(new DiskStorage(), RECENT_GAMES))
    return [`You have an unfinished game. ${openMenu} to go on with it.`];
  if (!hasPlayedBefore() && !isLesson(world.name))
    return [`New here? ${openMenu} for the tutorial, the quest, puzzles and more.`];
  const isBare = world.name === "classic" && (flags.map ?? flags.seed) === undefined;
  return isBare && mode === "screen"
    ? [`${openMenu} for the quest, puzzles, the daily and more.`]
    : [];
}

export function play(flags: PlayFlags): Promise<void> {
  const { daily, map = daily ? RANDOM : "classic" } = flags;
  if (daily && flags.map !== undefined && !RUNS.find(map) && !isGeneratedPuzzle(map))
    refuse(
      `--daily cannot be used with --map, except for ${RUNS.names().join(" and ")}, and puzzles such as ${DAILY_PUZZLE}`,
    );
  const setup = readSetup(flags);
  const pack = findPack(map);
  if (!pack) return playIn(chooseWorld(map, undefined, setup), flags);
  refuseSetup(setup, map);
  const scores = tryStorage(() => loadScores(new DiskStorage()).scores) ?? [];
  return playIn(pack.firstUnsolved(scores).world, flags, pack.notices());
}

/** Plays a bundled run, even if a file of the player's has its name. */
export function playRun(name: string, flags: PlayFlags): Promise<void> {
  return playIn(CATALOG.choose(name, readSetup(flags)), flags);
}

async function playIn(world: WorldChoice, flags: PlayFlags, notices: string[] = []): Promise<void> {
  const { daily, record, save } = flags;
  const typed = daily ? dailySeed() : flags.seed;
  const seed = typed === undefined ? world.nextSeed?.() : readSeed(typed);
  const display = chooseDisplay(flags, notices);
  const { isTerminal } = display.device;

  const reminder = isTerminal ? reminderFor(world, flags, display) : [];
  const saving = {
    storage: new DiskStorage(),
    autosaves: isTerminal && save,
    keepsScore: save,
    notices,
  };
  const session = new Session(CATALOG, display, saving);
  const making = seed === undefined ? undefined : world.prepare?.(seed);
  if (making) (await import("../solving")).makeWithProgress(making);
  const game = session.start(world, { seed, daily, record });
  // A puzzle's first screen needs the room for its own line of teaching.
  if (game.plan.par === undefined) notices.unshift(...reminder);
  await present(session);
}
