import { inOfferedOrder, type BundledFolders, type TextFolder } from "../../app/catalog";
import { refuse } from "../../support/input-error";
import { unknown } from "../../support/user-text";

type Texts = Readonly<Record<string, string>>;

/** The build puts the files under maps/ here, so that the page asks for none. */
declare const BUNDLED: Readonly<Record<keyof BundledFolders, Texts>>;

function folderOf(texts: Texts): TextFolder {
  const names = inOfferedOrder(Object.keys(texts));
  return {
    names: () => names,
    read: (name) => texts[name] ?? refuse(unknown("map", name, names)),
  };
}

export function bundledFolders(): BundledFolders {
  const { maps, puzzles, runs, pieces } = BUNDLED;
  return {
    maps: folderOf(maps),
    puzzles: folderOf(puzzles),
    runs: folderOf(runs),
    pieces: folderOf(pieces),
  };
}
