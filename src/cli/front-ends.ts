import type { Display } from "../app/display";
import { latestUnfinished } from "../app/saves/save-list";
import type { SavedGame } from "../app/saves/saved-game";
import { runScreen } from "../app/screen/run-screen";
import { firstMode } from "../app/screen/session-modes";
import type { Session } from "../app/session";
import type { Storage } from "../app/storage";
import type { EndSignal } from "../app/terminal";
import { InputError } from "../support/input-error";
import { seedText } from "../ui/wording/quest/build";
import { summaryText } from "../ui/wording/records/summary";
import { shellPath } from "../ui/wording/shell";
import { Crash } from "./crash";
import { hasMenus } from "./display";
import { endBySignal } from "./exit-status";
import { Output } from "./terminal/output";
import { ProcessTerminal } from "./terminal/process-terminal";

/** Shows a session until the player leaves, and saves its game however the session ends. */
export async function present(session: Session): Promise<void> {
  const output = new Output(process.stdout);
  const errors = new Output(process.stderr);
  let signal: EndSignal | undefined;
  try {
    signal = await runFrontEnds(session, errors);
  } catch (error) {
    session.closeAfterError();
    throw error instanceof InputError || !session.saved ? error : new Crash(error, session.saved);
  }
  session.close();
  if (signal) {
    endBySignal(signal);
    return;
  }
  const { saved, display, saving } = session;
  await errors.print(session.notices.splice(0));
  if (saved && hasMenus(display)) await output.print(farewell(saved, display, saving.storage));
  if (saved && !display.device.isTerminal) checkRecord(saved);
}

/** When the `mode` setting changes, the other front end takes over at the same menu. */
async function runFrontEnds(session: Session, errors: Output): Promise<EndSignal | undefined> {
  const isScreen = (): boolean => session.display.mode === "screen";
  for (;;) {
    const wasScreen = isScreen();
    if (wasScreen) {
      const signal = await runScreen(
        new ProcessTerminal(),
        firstMode(session),
        () => session.display,
        session.tips,
      );
      if (signal) return signal;
    } else {
      const { LineFrontEnd } = await import("./terminal/line-front-end");
      await new LineFrontEnd(session, errors).run();
    }
    if (isScreen() === wasScreen) return undefined;
  }
}

/** A program does not read notices, so the exit status must tell it that its file lacks turns. */
function checkRecord({ autosave }: SavedGame): void {
  if (!autosave) return;
  const { failure, path, firstPath } = autosave;
  if (failure === undefined && path === firstPath) return;
  const cause = failure ?? `it is in ${path}`;
  throw new InputError({ message: `does not hold the whole game: ${cause}` }, firstPath);
}

/** The full screen is gone by now, so the summary and the way to resume are printed as lines. */
function farewell({ game, autosave }: SavedGame, { mode }: Display, storage: Storage): string[] {
  const summary = game.isOver && mode === "screen" ? summaryText(game.view(), game) : [];
  if (autosave?.failure !== undefined) return [...summary, "The last turns are not saved."];
  if (!autosave?.file.exists) return summary;
  const path = shellPath(autosave.path);
  if (game.isOver) return [...summary, `Watch it again: mario-cli replay ${path}`];
  const isLatest = latestUnfinished(storage) === autosave.file.listedPath;
  const seed = game.plan.level?.quest ? [`${seedText(game)}.`] : [];
  return [...seed, `Saved. To go on: mario-cli resume${isLatest ? "" : ` ${path}`}`];
}
