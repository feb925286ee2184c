import { refuse } from "../../support/input-error";
import { chooseDisplay, type DisplayFlags } from "../display";
import { present } from "../front-ends";

export interface HomeFlags extends DisplayFlags {
  readonly save: boolean;
}

export async function home(flags: HomeFlags): Promise<void> {
  const display = chooseDisplay(flags);
  if (!display.isTerminal)
    refuse("home is a menu, and needs a terminal; for the commands, see: mario-cli --help");
  const { save } = flags;
  await present(undefined, display, {
    autosaves: save,
    keepsScore: save,
    notices: display.notices,
  });
}
