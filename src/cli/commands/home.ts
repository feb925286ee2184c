import { Session } from "../../app/session";
import { refuse } from "../../support/input-error";
import { chooseDisplay, type DisplayFlags } from "../display";
import { CATALOG } from "../files/bundled";
import { present } from "../front-ends";
import { DiskStorage } from "../storage/disk-storage";

export interface HomeFlags extends DisplayFlags {
  readonly save: boolean;
}

export async function home(flags: HomeFlags): Promise<void> {
  const display = chooseDisplay(flags);
  if (!display.device.isTerminal)
    refuse("home is a menu, and needs a terminal; for the commands, see: mario-cli --help");
  const { save } = flags;
  const saving = { storage: new DiskStorage(), autosaves: save, keepsScore: save, notices: [] };
  const session = new Session(CATALOG, display, saving);
  session.openMenu();
  await present(session);
}
