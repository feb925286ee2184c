import { resolve } from "node:path";
import { InputError } from "../support/input-error";
import { shellPath } from "../ui/wording/shell";
import { summaryText } from "../ui/wording/records/summary";
import { Crash } from "./crash";
import { hasMenus, type Display } from "./display";
import { endBySignal } from "./exit-status";
import { Session } from "./session";
import { latestUnfinished } from "./storage/games-folder";
import type { SavedGame, Saving } from "./storage/saved-game";
import { Output } from "./terminal/output";
import { runScreen } from "./terminal/run-screen";
import { firstMode } from "./terminal/screen-front";

/**
 * Plays a game, and any that the player starts after it, and leaves each one saved. Without a
 * first game it begins in the menus.
 */
export async function present(
  first: SavedGame | undefined,
  firstDisplay: Display,
  saving: Saving,
): Promise<void> {
  const output = new Output(process.stdout);
  const errors = new Output(process.stderr);
  const session = new Session(first, firstDisplay, saving);
  let signal: NodeJS.Signals | undefined;
  try {
    signal = await show(session, errors);
  } catch (error) {
    const { saved } = session;
    // No snapshot is written, because the state may be that of half a turn.
    saved?.writer?.secure();
    saved?.writer?.close();
    throw error instanceof InputError || !saved ? error : new Crash(error, saved);
  }
  const { saved, display } = session;
  saved?.close();
  if (signal) {
    endBySignal(signal);
    return;
  }
  await errors.print(display.notices.splice(0));
  if (saved && hasMenus(display)) await output.print(farewell(saved, display));
  if (saved && !display.isTerminal) checkRecord(saved);
}

/** When the settings change the kind of front end, the other takes over where this one stood. */
async function show(session: Session, errors: Output): Promise<NodeJS.Signals | undefined> {
  const isScreen = (): boolean => session.display.mode === "screen";
  for (;;) {
    const wasScreen = isScreen();
    if (wasScreen) {
      const signal = await runScreen(firstMode(session), () => session.display);
      if (signal) return signal;
    } else await new (await import("./terminal/line-front")).LineFront(session, errors).run();
    if (isScreen() === wasScreen) return undefined;
  }
}

/** A program cannot be told in words that the file it named lacks turns. */
function checkRecord({ writer }: SavedGame): void {
  if (!writer) return;
  const { failure, path, firstPath } = writer;
  if (failure === undefined && path === firstPath) return;
  const cause = failure ?? `it is in ${path}`;
  throw new InputError({ message: `does not hold the whole game: ${cause}` }, firstPath);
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
