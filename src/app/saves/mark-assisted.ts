import { refuse } from "../../support/input-error";
import type { Storage } from "../storage";
import { SavedGame } from "./saved-game";

/**
 * Marks a stored run as assisted, or refuses if its file cannot be written. The aid counts as a
 * hint, which a game file already has a way to record.
 */
export function markAssisted(file: string, storage: Storage, aid: "a review" | "practice"): void {
  const saved = SavedGame.resume(file, {
    storage,
    autosaves: false,
    keepsScore: false,
    notices: [],
  });
  saved.game.countHint();
  saved.close();
  const failure = saved.autosave?.failure;
  if (failure !== undefined)
    refuse(`${file}: an unfinished run must be marked as assisted for ${aid}, but ${failure}`);
}
