import { resolve } from "node:path";
import { planAt } from "../playthrough/campaign/campaign";
import { InputError } from "../support/input-error";
import { JsonPresenter } from "../ui/json/json-presenter";
import type { Presenter } from "../ui/lines/presenter";
import { PuzzlePresenter } from "../ui/lines/puzzle-presenter";
import { PlainPresenter } from "../ui/plain/plain-presenter";
import { ScreenReaderPresenter } from "../ui/plain/screen-reader-presenter";
import { open } from "../ui/screen/modes/opening";
import { shellPath } from "../ui/wording/shell";
import { summaryText } from "../ui/wording/summary";
import { Crash } from "./crash";
import type { Display } from "./display";
import { endBySignal } from "./exit-status";
import { sequelTo } from "./files/puzzles";
import { chooseWorld, RANDOM, type WorldChoice } from "./files/world-choice";
import { freshSeed, latestUnfinished } from "./storage/library";
import { SavedGame, type Saving } from "./storage/saved-game";
import { playByLines } from "./terminal/line-game";
import { canPrompt, promptLines, streamLines } from "./terminal/line-sources";
import { Output } from "./terminal/output";
import { runScreen } from "./terminal/run-screen";

/** Plays a game, and any that the player starts after it, and leaves each one saved. */
export async function present(first: SavedGame, display: Display, saving: Saving): Promise<void> {
  const output = new Output(process.stdout);
  const errors = new Output(process.stderr);
  let saved = first;
  const nextGame = (map?: string): SavedGame["game"] => {
    const world = map === undefined ? worldOf(saved.game) : chooseWorld(map);
    saved.close();
    return (saved = SavedGame.start(world, freshSeed(), saving)).game;
  };

  let signal: NodeJS.Signals | undefined;
  try {
    if (display.mode === "screen")
      signal = await runScreen(open(saved.game, { ...display, nextGame, sequelTo }), display);
    else await playLines(saved, display, errors);
  } catch (error) {
    // No snapshot is written, because the state may be that of half a turn.
    saved.writer?.secure();
    saved.writer?.close();
    throw error instanceof InputError ? error : new Crash(error, saved);
  }
  saved.close();
  if (signal) {
    endBySignal(signal);
    return;
  }
  await errors.print(display.notices.splice(0));
  if (display.isTerminal && display.mode !== "json") await output.print(farewell(saved, display));
  if (!display.isTerminal) checkRecord(saved);
}

/** The world's file may be long gone, but the game has its text. */
function worldOf({ header, plan }: SavedGame["game"]): WorldChoice {
  if (header.map === RANDOM) return chooseWorld(RANDOM);
  return {
    name: header.map,
    forSeed: (seed) => ({ source: header.world, plan: planAt(plan, seed) }),
  };
}

/** A program cannot be told in words that the file it named lacks turns. */
function checkRecord({ writer }: SavedGame): void {
  if (!writer) return;
  const { failure, path, firstPath } = writer;
  if (failure === undefined && path === firstPath) return;
  const cause = failure ?? `it is in ${path}`;
  throw new InputError({ message: `does not hold the whole game: ${cause}` }, firstPath);
}

/** Lines that arrive together cost one write to the game's file, just before they are answered. */
class SavingOutput extends Output {
  constructor(private readonly saved: SavedGame) {
    super(process.stdout);
    saved.isBatching = true;
  }

  override flush(): Promise<void> {
    this.saved.flush();
    return super.flush();
  }
}

function playLines(saved: SavedGame, display: Display, errors: Output): Promise<void> {
  const { mode, isTerminal, notices } = display;
  const input =
    isTerminal && mode !== "json" && canPrompt() ? promptLines() : streamLines(process.stdin);
  const { game } = saved;
  const presenter = presenterFor(display);
  const isPuzzle = game.plan.par !== undefined && mode !== "json";
  return playByLines(
    game,
    isPuzzle ? new PuzzlePresenter(presenter, game, sequelTo(game)) : presenter,
    {
      input,
      output: new SavingOutput(saved),
      errors,
      isInteractive: isTerminal,
      notices,
    },
  );
}

function presenterFor({ mode, palette, isTerminal }: Display): Presenter {
  if (mode === "json") return new JsonPresenter();
  if (mode === "screen-reader") return new ScreenReaderPresenter();
  return new PlainPresenter(palette, () => {
    const { columns, rows } = process.stdout;
    return isTerminal && columns > 0 && rows > 0 ? { width: columns, height: rows } : undefined;
  });
}

/** The full screen is gone by now, so what is worth keeping is printed again. */
function farewell({ game, writer }: SavedGame, { mode }: Display): string[] {
  const summary = game.isOver && mode === "screen" ? summaryText(game.view(), game) : [];
  if (writer?.failure !== undefined) return [...summary, "The last turns are not saved."];
  if (!writer?.exists) return summary;
  const path = shellPath(writer.path);
  if (game.isOver) return [...summary, `Watch it again: mario-cli replay ${path}`];
  const isLatest = latestUnfinished() === resolve(writer.path);
  return [`Saved. To go on: mario-cli resume${isLatest ? "" : ` ${path}`}`];
}
