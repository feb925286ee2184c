import { lstatSync, writeFileSync } from "node:fs";
import { EXAMPLE } from "../../app/workbench/example";
import { Workbench, type DraftFile } from "../../app/workbench/workbench";
import { WorkbenchMode } from "../../app/workbench/workbench-mode";
import { refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { chooseDisplay, type DisplayFlags } from "../display";
import { editFile } from "../files/edit-file";
import { attempt, ifPossible, withPlainCause } from "../files/system-errors";
import { readRegularFile, textOf } from "../files/text-file";
import { Output } from "../terminal/output";
import { showScreen } from "../terminal/side-screen";
import { WorkbenchLines } from "../terminal/workbench-lines";

export async function make(path: string, flags: DisplayFlags): Promise<void> {
  if (!/\.toml$/i.test(path)) refuse(`${path}: the name of a puzzle's file must end in .toml`);
  const notices: string[] = [];
  const display = chooseDisplay(flags, notices);
  if (!ifPossible(() => lstatSync(path))) {
    attempt("written", path, () => writeFileSync(path, EXAMPLE, { flag: "wx" }));
  }
  // What can never be a puzzle's file, such as a folder, is refused before the screen opens.
  readRegularFile(path, LIMITS.fileBytes);
  await new Output(process.stderr).print(notices);

  const bench = new Workbench(draftFile(path));
  if (display.mode !== "screen") return new WorkbenchLines(bench, display).run();
  await showScreen(new WorkbenchMode(bench, display, () => performance.now()), display);
}

function draftFile(path: string): DraftFile {
  return {
    name: path,
    read: () => textOf(readRegularFile(path, LIMITS.fileBytes), path),
    edit: (edit) => withPlainCause(path, () => editFile(path, LIMITS.fileBytes, edit)),
  };
}
