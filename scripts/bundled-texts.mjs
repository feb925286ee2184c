import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "./build-record.cjs";

const SET_PIECES = "maps/pieces/set-pieces.toml";
const WORLDS = ["maps", "maps/runs", "maps/puzzles"].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => /^[^.].*\.toml$/.test(name))
    .sort()
    .map((name) => `${folder}/${name}`),
);

/** Returns the texts that are built into the library, which reads no files. */
export function bundledTexts() {
  const read = (file) => readFileSync(join(ROOT, file), "utf8");
  return {
    maps: Object.fromEntries(WORLDS.map((file) => [basename(file, ".toml"), read(file)])),
    setPieces: read(SET_PIECES),
  };
}
