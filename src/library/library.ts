import type { Game, GameOptions } from "../api";
import { EndlessPuzzles } from "../app/endless-puzzles";
import { gradeOfMap } from "../playthrough/puzzle-grades";
import { OWN_WORLD, sourceOfText } from "../playthrough/world-text";
import {
  generatedWorlds,
  RANDOM,
  refuseSetup,
  worldsOf,
  type WorldFactory,
} from "../playthrough/worlds";
import { inFile, InputError, refuse } from "../support/input-error";
import { readSeed } from "../support/seed";
import { unknown } from "../support/user-text";
import type { Setup } from "../worlds/levels/setup";
import { LibraryGame } from "./library-game";
import { checkOptions } from "./options";
import { freshOrigin, savedOrigin } from "./origin";

/** The texts of the files under maps/, which the build puts into the library. */
export interface BundledMaps {
  readonly maps: Readonly<Record<string, string>>;
  readonly setPieces: string;
}

export class Library {
  /**
   * The last world is kept, because reading one costs more than a short game, and callers often
   * play many seeds of it.
   */
  private last: { readonly key: string; readonly worlds: WorldFactory } | undefined;

  constructor(private readonly bundled: BundledMaps) {}

  newGame(options: GameOptions = {}): Game {
    return withPlainErrors(() => {
      checkOptions(options);
      const { world, hero, rank, level } = options;
      const map = world === undefined ? (options.map ?? "classic").toLowerCase() : OWN_WORLD;
      const seed = readSeed(String(options.seed ?? 1));
      const key = JSON.stringify([map, world, hero, rank, level]);
      if (this.last?.key !== key)
        this.last = { key, worlds: this.read(map, world, { hero, rank, level }) };
      return new LibraryGame(freshOrigin({ map, ...this.last.worlds(seed) }, seed));
    });
  }

  loadGame(text: unknown): Game {
    return withPlainErrors(() => {
      if (typeof text !== "string") refuse("loadGame takes the text of a game file");
      return new LibraryGame(inFile("game", () => savedOrigin(text)));
    });
  }

  private read(map: string, world: string | undefined, setup: Setup): WorldFactory {
    const { maps, setPieces } = this.bundled;
    if (world !== undefined) return worldsOf(sourceOfText(world), setup, "this", "world");
    if (map === RANDOM) {
      refuseSetup(setup, map);
      return generatedWorlds(setPieces);
    }
    const grade = gradeOfMap(map);
    if (grade) {
      refuseSetup(setup, map);
      return new EndlessPuzzles(grade).forSeed;
    }
    const text = Object.hasOwn(maps, map) ? maps[map] : undefined;
    if (text === undefined && /[./\\]/.test(map))
      refuse("the library reads no file; give the file's text as world");
    if (text === undefined) refuse(unknown("map", map, [...Object.keys(maps), RANDOM]));
    return worldsOf(sourceOfText(text), setup, map, map);
  }
}

/** Throws a plain `Error` for bad input, because our own error classes are not public. */
function withPlainErrors<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new Error(error.message) : error;
  }
}
