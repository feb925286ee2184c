import { puzzleVersion, recordOf } from "../playthrough/scores/puzzles";
import type { Score } from "../playthrough/scores/scores";
import { inFile, InputError, refuse } from "../support/input-error";
import { LIMITS } from "../support/limits";
import { printable } from "../support/user-text";
import type { BundledWorld } from "../ui/home/menu-host";
import { readWorld, type WorldSource } from "../worlds/world-file";
import type { WorldChoice } from "./catalog";

/** A user's folder, as a host gives it. Every failure is thrown as an InputError. */
export interface PackFolder {
  /** What a message should call the folder. */
  readonly name: string;
  /** Lists the paths of its files, in any order. A game's header keeps such a path as its map. */
  paths(): readonly string[];
  /** Returns a file's text with plain line ends, and refuses one of more bytes than the limit. */
  read(path: string, limit: number): string;
}

export interface PackPuzzle extends BundledWorld {
  readonly world: WorldChoice;
}

export const NO_PAR = 'a puzzle of a pack needs a par, which "mario-cli make" can write';

/** A hidden file, such as an editor's lock, is no part of a pack. */
const PUZZLE_FILE = /(?:^|[\\/])[^.\\/][^\\/]*\.toml$/i;
const LONGEST_NUMBER = 20;

/** Sorts "2-b" before "10-a" and ignores case, in the same way in every locale. */
function inNaturalOrder(paths: readonly string[]): string[] {
  const keyed = paths.map((path) => {
    const stem = path.toLowerCase().replace(/\.toml$/, "");
    const key = stem.replace(/\d+/g, (digits) => digits.padStart(LONGEST_NUMBER, "0"));
    return { path, key: `${key}\0${path}` };
  });
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ path }) => path);
}

/** A folder of puzzles, in the order of their files' names. Each file is read when it is needed. */
export class Pack {
  readonly paths: readonly string[];
  private readonly read = new Map<string, PackPuzzle | InputError>();

  constructor(private readonly folder: PackFolder) {
    const paths = folder.paths().filter((path) => PUZZLE_FILE.test(path));
    if (paths.length === 0) this.refuse("it is a folder, and holds no .toml file of a puzzle");
    if (paths.length > LIMITS.packFiles)
      this.refuse(`the folder holds more than the limit of ${LIMITS.packFiles} .toml files`);
    this.paths = inNaturalOrder(paths);
  }

  get name(): string {
    return printable(this.folder.name);
  }

  /** Lists the puzzles. A file that is no sound puzzle is left out, unless there is no other. */
  puzzles(): [PackPuzzle, ...PackPuzzle[]] {
    const [first, ...rest] = this.paths.flatMap((path) => this.puzzleAt(path) ?? []);
    if (first) return [first, ...rest];
    return this.refuse(`it is a folder, and holds no sound puzzle; ${this.faults()[0] ?? ""}`);
  }

  /** Tells the player of each file that is left out. */
  notices(): string[] {
    return this.faults().map((fault) => `Left out of the pack: ${fault}`);
  }

  private faults(): string[] {
    return this.paths
      .map((path) => this.open(path))
      .filter((it) => it instanceof InputError)
      .map(({ message }) => printable(message));
  }

  /** Returns the first puzzle that has no win yet, or else the very first. */
  firstUnsolved(scores: readonly Score[]): PackPuzzle {
    const puzzles = this.puzzles();
    return puzzles.find((puzzle) => !recordOf(puzzle, scores)) ?? puzzles[0];
  }

  sourceAt(path: string): WorldSource {
    return { syntax: "toml", text: this.folder.read(path, LIMITS.packFileBytes) };
  }

  puzzleAt(path: string): PackPuzzle | undefined {
    const opened = this.paths.includes(path) ? this.open(path) : undefined;
    return opened instanceof InputError ? undefined : opened;
  }

  /** Returns the path of the next sound puzzle. */
  after(path: string): string | undefined {
    const index = this.paths.indexOf(path);
    return index < 0 ? undefined : this.paths.slice(index + 1).find((it) => this.puzzleAt(it));
  }

  private open(path: string): PackPuzzle | InputError {
    let opened = this.read.get(path);
    try {
      opened ??= inFile(path, () => puzzleOf(path, this.sourceAt(path)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      opened = error;
    }
    this.read.set(path, opened);
    return opened;
  }

  private refuse(message: string): never {
    throw new InputError({ message }, this.folder.name);
  }
}

function puzzleOf(path: string, source: WorldSource): PackPuzzle {
  const plan = readWorld(source);
  const { name, description, par = refuse(NO_PAR) } = plan;
  const world = { name: path, path, forSeed: () => ({ source, plan }) };
  return { map: path, name, description, par, version: puzzleVersion(source.text), world };
}
