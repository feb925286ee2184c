import { canReview, Review } from "../../../bot/review";
import type { RecordedPlaythrough } from "../../../playthrough/game-file/recorded-playthrough";
import { reportEarlierTurns } from "../../../playthrough/game-file/turn-reports";
import { Task } from "../../../support/task";
import { createContext, type Preferences } from "./create-context";
import { EndingMode } from "./ending-mode";
import type { Mode } from "./mode";
import { PlayMode } from "./play-mode";
import { PuzzleMode } from "./puzzle-mode";
import { WaitingMode } from "./waiting-mode";
import type { GameContext } from "./game-context";
import { withHeroName } from "../../wording/names";
import { uiOf } from "../../editions/ui-of";
import { orPick } from "./pick-mode";
import type { Coach } from "../../coach";
import { introduction, type Controls } from "../../wording/quest/tips";
import { SHORTCUTS, type Keymap } from "../keys/keymap";

export interface GameScreenOptions extends Preferences, Pick<GameContext, "notices"> {
  /** Leaves the current game and starts a new one, in the same world unless `map` names another. */
  nextGame(map?: string): RecordedPlaythrough;
  /** Returns the name of the puzzle or lesson that follows a game's, if there is one. */
  sequelTo?(game: RecordedPlaythrough): string | undefined;
  /** Returns the work of making that next puzzle, if it has to be made. */
  prepare?(map: string): Task<unknown> | undefined;
  readonly coach?: Coach;
  home?(from: Mode): Mode;
}

const controlsOf = ({ show }: Keymap): Controls => ({
  howTo: (key) => `press ${Array.from(key, show).join(", then ")}`,
  build: `press ${show(SHORTCUTS.build)}`,
  step: "Step with arrows or digits. A step onto ! costs a heart.",
});

/** Returns the first mode of a game. */
export function openGame(game: RecordedPlaythrough, options: GameScreenOptions): Mode {
  const sequel = options.sequelTo?.(game);
  const nextTask = sequel === undefined ? undefined : options.prepare?.(sequel);
  const openSequel = (): Mode => openGame(options.nextGame(sequel), options);
  const isResumedRun = game.plan.level !== undefined && game.stepsPlayed > 0;
  const IdleMode = game.plan.par === undefined ? PlayMode : PuzzleMode;
  let review: Review | undefined;
  /** An undo may lead to another ending, which needs a review of its own. */
  const reviewOfEnding = (): Review | undefined => {
    if (canReview(game.content) && review?.past.history !== game.history) review = new Review(game);
    return review;
  };
  const context: GameContext = createContext(game, options, {
    notices: options.notices,
    idleMode(notice, fadeUntilTurn) {
      const lines = [...(notice ? [notice] : []), ...options.notices.splice(0)];
      return game.isOver
        ? new EndingMode(reviewOfEnding(), context, lines, fadeUntilTurn)
        : orPick(new IdleMode(context, lines, fadeUntilTurn), context);
    },
    tips: () => options.coach?.tipsAt(game, options.controls ?? controlsOf(context.keymap)) ?? [],
    playAgain: () => openGame(options.nextGame(), options),
    hasNext: sequel !== undefined,
    idleTask: nextTask ?? (isResumedRun ? new Task(reportEarlierTurns(game)) : undefined),
    playNext: () =>
      nextTask?.isDone === false
        ? new WaitingMode(nextTask, openSequel, () => context.idleMode())
        : openSequel(),
    home: (from) => options.home?.(from) ?? from,
  });
  const heroGlyph = context.glyphs.glyphOf(game.view().mario);
  const welcome = options.controls
    ? introduction(heroGlyph, options.controls)
    : uiOf(game.content).screen.welcome(heroGlyph, context.keymap);
  const isGreeted = game.stepsPlayed === 0 && !game.view().pick;
  return context.idleMode(isGreeted ? withHeroName(welcome, game.content) : undefined);
}
