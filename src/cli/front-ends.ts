import { JsonPresenter } from "../ui/json/json-presenter";
import type { Presenter } from "../ui/lines/presenter";
import { playByLines } from "./terminal/line-game";
import { canPrompt, promptLines, streamLines } from "./terminal/line-sources";
import { Output } from "./terminal/output";
import { PlainPresenter } from "../ui/plain/plain-presenter";
import { ScreenReaderPresenter } from "../ui/plain/screen-reader-presenter";
import { open } from "../ui/screen/modes/opening";
import { runScreen } from "./terminal/run-screen";
import { shellWord, summaryText } from "../ui/wording/summary";
import { InputError } from "../support/input-error";
import { Crash } from "./crash";
import type { Display } from "./display";
import { endBySignal } from "./exit-status";
import type { SavedGame } from "./storage/saved-game";

/** Plays a game, and any that the player starts after it, and leaves each one saved. */
export async function present(
  first: SavedGame,
  display: Display,
  next: () => SavedGame,
): Promise<void> {
  const output = new Output(process.stdout);
  const errors = new Output(process.stderr);
  let saved = first;
  const nextGame = (): SavedGame["game"] => {
    saved.close();
    return (saved = next()).game;
  };

  let signal: NodeJS.Signals | undefined;
  try {
    if (display.mode === "screen")
      signal = await runScreen(open(saved.game, { ...display, nextGame }), display);
    else await playLines(saved, display, output, errors);
  } catch (error) {
    // No snapshot is written, because the state may be that of half a turn.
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
}

function playLines(
  { game }: SavedGame,
  display: Display,
  output: Output,
  errors: Output,
): Promise<void> {
  const { mode, isTerminal, notices } = display;
  const input =
    isTerminal && mode !== "json" && canPrompt() ? promptLines() : streamLines(process.stdin);
  return playByLines(game, presenterFor(display), {
    input,
    output,
    errors,
    isInteractive: isTerminal,
    notices,
  });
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
  if (writer?.isFailing) return [...summary, "The last turns are not saved."];
  if (!writer?.exists) return summary;
  const next = game.isOver
    ? `Watch it again: mario-cli replay ${shellWord(writer.path)}`
    : "Saved. To go on: mario-cli resume";
  return [...summary, next];
}
