import { existsSync, statSync } from "node:fs";
import { InputError } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { decode, readBytes } from "./text-file";

/** Output may replace only an empty file or older output, so that a typo cannot destroy a game or a script. */
export function checkReplaceable(
  path: string,
  what: string,
  isOlder: (text: string) => boolean,
): void {
  if (!existsSync(path)) return;
  const stats = statSync(path);
  if (stats.isDirectory())
    throw new InputError({ message: "cannot be written: it is a folder" }, path);
  // A pipe or a device has nothing to lose.
  if (!stats.isFile()) return;
  const text = decode(readBytes(path, LIMITS.gameFileBytes));
  if (text.trim() !== "" && !isOlder(text))
    throw new InputError({ message: `already exists, and is no ${what}` }, path);
}
