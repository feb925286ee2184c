import { recoverGame } from "../../app/saves/read-game";
import { latestUnfinished } from "../../app/saves/save-list";
import { Session } from "../../app/session";
import { refuse } from "../../support/input-error";
import { SCRIPT_PRACTICE } from "../../ui/wording/records/replays";
import { recoveryText } from "../../ui/wording/records/saves";
import { chooseDisplay, type DisplayFlags } from "../display";
import { CATALOG } from "../files/bundled";
import { present } from "../front-ends";
import { gameFileFor } from "../games/game-names";
import { peekAtScript } from "../games/game-or-script";
import { DiskStorage } from "../storage/disk-storage";

export interface ResumeFlags extends DisplayFlags {
  readonly recover?: boolean;
}

export async function resume(file: string | undefined, flags: ResumeFlags): Promise<void> {
  const notices: string[] = [];
  const display = chooseDisplay(flags, notices);
  const storage = new DiskStorage(file);
  const named =
    file === undefined
      ? (latestUnfinished(storage) ?? refuse("there is no unfinished game to resume"))
      : gameFileFor(file);
  const saving = { storage, autosaves: display.device.isTerminal, keepsScore: true, notices };
  const session = new Session(CATALOG, display, saving);
  const script = peekAtScript(named, storage);
  if (script) {
    notices.push(...script.notices, SCRIPT_PRACTICE);
    session.practise(script.recording);
  } else {
    const path = flags.recover ? recoverGame(storage, named) : named;
    if (path !== named) notices.push(recoveryText(path));
    session.resume(path);
  }
  await present(session);
}
