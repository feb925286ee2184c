import { refuse } from "../../support/input-error";
import { recoveryText } from "../../ui/wording/records/saves";
import { chooseDisplay, type DisplayFlags } from "../display";
import { present } from "../front-ends";
import { recover } from "../storage/game-file-reader";
import { latestUnfinished } from "../storage/games-folder";
import { SavedGame } from "../storage/saved-game";
import { gameFileFor } from "../storage/saves";

export interface ResumeFlags extends DisplayFlags {
  readonly recover?: boolean;
}

export async function resume(file: string | undefined, flags: ResumeFlags): Promise<void> {
  const display = chooseDisplay(flags);
  const { notices } = display;
  const named =
    file === undefined
      ? (latestUnfinished() ?? refuse("there is no unfinished game to resume"))
      : gameFileFor(file);
  const path = flags.recover ? recover(named) : named;
  if (path !== named) notices.push(recoveryText(path));

  const saving = { autosaves: display.isTerminal, keepsScore: true, notices };
  const saved = SavedGame.resume(path, saving);
  await present(saved, display, saving);
}
