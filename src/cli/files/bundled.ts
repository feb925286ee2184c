import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Catalog, inOfferedOrder, type TextFolder } from "../../app/catalog";
import { LIMITS } from "../../support/limits";
import { folderAround } from "./pack-folder";
import { ifPossible } from "./system-errors";
import { readText } from "./text-file";

/** Finds the package's folder, whether this runs from the bundle in dist/ or from the source. */
function packageRoot(): string {
  let folder = dirname(import.meta.filename);
  while (!existsSync(join(folder, "package.json")) && dirname(folder) !== folder)
    folder = dirname(folder);
  return folder;
}

export const builtPage = (): string => join(packageRoot(), "dist/page.html");

/** A folder of files that come with the program. Each is known by its name without the extension. */
class BundledFolder implements TextFolder {
  constructor(
    private readonly folder: string,
    private readonly extension: string,
    /** The first release let these names win over a user's file. Never add to them. */
    private readonly reserved: readonly string[] = [],
  ) {}

  names(): string[] {
    const files = readdirSync(join(packageRoot(), this.folder));
    const own = files.filter((file) => file.endsWith(this.extension));
    return inOfferedOrder(own.map((file) => basename(file, this.extension)));
  }

  read(name: string): string {
    return readText(this.pathOf(name), LIMITS.fileBytes);
  }

  pathOf(name: string): string {
    return join(packageRoot(), this.folder, name + this.extension);
  }

  /**
   * Returns the path of the bundled file with this name. Unless the name is reserved, a user's file
   * at `path` wins, so that bundling something new breaks nobody's command.
   */
  find(name: string, path = name): string | undefined {
    const known = name.toLowerCase();
    if (!this.names().includes(known)) return undefined;
    const isFile = ifPossible(() => !statSync(path).isDirectory());
    return isFile && !this.reserved.includes(known) ? undefined : this.pathOf(known);
  }
}

export const MAPS = new BundledFolder("maps", ".toml", [
  "classic",
  "garden",
  "gauntlet",
  "tutorial",
]);
export const PUZZLES = new BundledFolder("maps/puzzles", ".toml");
export const RUNS = new BundledFolder("maps/runs", ".toml");
const PIECES = new BundledFolder("maps/pieces", ".toml");
export const DEMOS = new BundledFolder("demos", ".txt", [
  ...["bowser", "fountains", "jumps", "koopas", "mushroom", "pipe", "reset", "star", "toad"],
  ...["trade", "trees", "win-garden", "win-gauntlet", "win-star", "win-tutorial", "win-wrench"],
]);

export const CATALOG = new Catalog(
  { maps: MAPS, puzzles: PUZZLES, runs: RUNS, pieces: PIECES },
  folderAround,
);

/** Whether an argument looks like a bundled name, and no file has that name either. */
export function isUnknownName(name: string, path = name): boolean {
  return /^[\w-]*$/.test(name) && !existsSync(path);
}
