import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "./build-record.cjs";

function textsIn(folder) {
  const names = readdirSync(join(ROOT, folder)).filter((name) => /^[^.].*\.toml$/.test(name));
  const read = (name) => readFileSync(join(ROOT, folder, name), "utf8");
  return Object.fromEntries(names.sort().map((name) => [basename(name, ".toml"), read(name)]));
}

/** Returns the texts that are built into the page, by their folders. */
export const bundledFolders = () => ({
  maps: textsIn("maps"),
  runs: textsIn("maps/runs"),
  puzzles: textsIn("maps/puzzles"),
  pieces: textsIn("maps/pieces"),
});

/** Returns the texts that are built into the library, which reads no files. */
export function bundledTexts() {
  const { maps, runs, puzzles, pieces } = bundledFolders();
  return { maps: { ...maps, ...runs, ...puzzles }, setPieces: pieces["set-pieces"] };
}
