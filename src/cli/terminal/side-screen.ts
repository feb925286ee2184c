import type { Display } from "../../app/display";
import { runScreen } from "../../app/screen/run-screen";
import { StoredTips } from "../../app/tips";
import type { Mode } from "../../ui/screen/modes/mode";
import { endBySignal } from "../exit-status";
import { DiskStorage } from "../storage/disk-storage";
import { ProcessTerminal } from "./process-terminal";

/** Shows a full screen that has no session behind it, until it quits or a signal ends the process. */
export async function showScreen(first: Mode, display: Display): Promise<void> {
  const tips = new StoredTips(new DiskStorage());
  const signal = await runScreen(new ProcessTerminal(), first, () => display, tips);
  if (signal) endBySignal(signal);
}
