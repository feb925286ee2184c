import { existsSync, readdirSync } from "node:fs";
import { sep } from "node:path";
import { ifPossible } from "./system-errors";

const WILDCARD = /[*?]/;
const SEPARATOR = sep === "/" ? /(\/)/ : /([\\/])/;

/**
 * Expands `*` and `?` in arguments, because the shells of Windows leave that to the program.
 * As in a Unix shell, an argument that matches nothing stays as it was typed.
 */
export function expandWildcards(args: readonly string[]): string[] {
  return args.flatMap((arg) => {
    const paths = WILDCARD.test(arg) && !existsSync(arg) ? pathsMatching(arg) : [];
    return paths.length > 0 ? paths : [arg];
  });
}

function pathsMatching(pattern: string): string[] {
  let paths = [""];
  for (const part of pattern.split(SEPARATOR)) {
    paths = paths.flatMap((start) =>
      (WILDCARD.test(part) ? namesMatching(part, start) : [part]).map((name) => start + name),
    );
  }
  return paths.filter((path) => existsSync(path));
}

/** A hidden file matches only a pattern that starts with a dot. Windows ignores case. */
function namesMatching(pattern: string, folder: string): string[] {
  const source = pattern
    .replace(/[\\^$.+()[\]{}|]/g, "\\$&")
    .replaceAll("?", ".")
    .replace(/\*+/g, ".*");
  const regex = new RegExp(`^${source}$`, process.platform === "win32" ? "isu" : "su");
  return (ifPossible(() => readdirSync(folder || ".")) ?? [])
    .filter((name) => regex.test(name) && (pattern.startsWith(".") || !name.startsWith(".")))
    .sort();
}
