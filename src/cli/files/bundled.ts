import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** The same for the bundle in dist/ and for the source under tsx. */
function packageRoot(): string {
  let folder = dirname(import.meta.filename);
  while (!existsSync(join(folder, "package.json")) && dirname(folder) !== folder)
    folder = dirname(folder);
  return folder;
}

/** The files of one kind that come with the program, each known by its bare name. */
class Shelf {
  constructor(
    private readonly folder: string,
    private readonly extension: string,
  ) {}

  names(): string[] {
    const files = readdirSync(join(packageRoot(), this.folder));
    return files
      .filter((file) => file.endsWith(this.extension))
      .map((file) => basename(file, this.extension))
      .sort();
  }

  pathOf(name: string): string {
    return join(packageRoot(), this.folder, name + this.extension);
  }

  /** A bundled name wins over a file of that name, which "./" can still reach. */
  find(name: string): string | undefined {
    const known = name.toLowerCase();
    return this.names().includes(known) ? this.pathOf(known) : undefined;
  }
}

export const MAPS = new Shelf("maps", ".toml");
export const PIECES = new Shelf("maps/pieces", ".toml");
export const DEMOS = new Shelf("demos", ".txt");

/** Whether this was meant as a name rather than as a file. */
export function isUnknownName(name: string, path = name): boolean {
  return /^[\w-]*$/.test(name) && !existsSync(path);
}
