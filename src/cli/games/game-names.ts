import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { SaveList } from "../../app/saves/save-list";
import { refuse } from "../../support/input-error";
import { quote } from "../../support/user-text";
import type { Save } from "../../ui/wording/records/saves";
import { DiskStorage } from "../storage/disk-storage";

/** Finds a saved game by its id or by the path of its file. */
export function saveNamed(name: string, saves: readonly Save[]): Save {
  return (
    saves.find((save) => save.id === name || save.path === resolve(name)) ??
    refuse(`no saved game is called ${quote(name)}; see: mario-cli saves`)
  );
}

/** Takes a name as a file if there is one, and otherwise as the id of a saved game. */
export function gameFileFor(name: string): string {
  if (existsSync(name)) return name;
  return new SaveList(new DiskStorage()).list().find(({ id }) => id === name)?.path ?? name;
}
