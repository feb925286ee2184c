import type { WorldPlan } from "../game/content/plan";
import type { RecordedPlaythrough } from "../playthrough/game-file/recorded-playthrough";
import { nextLesson } from "../playthrough/lessons";
import { gradeOfMap, GRADES } from "../playthrough/puzzle-grades";
import { puzzleVersion } from "../playthrough/scores/puzzles";
import {
  ADVENTURE,
  generatedWorlds,
  QUEST,
  RANDOM,
  refuseSetup,
  worldsOf,
  type WorldFactory,
} from "../playthrough/worlds";
import type { Task } from "../support/task";
import type { BundledWorld } from "../ui/home/menu-host";
import type { Quest } from "../worlds/quests/file/quest-file";
import { readQuest } from "../worlds/quests/file/read-quest";
import type { Setup } from "../worlds/levels/setup";
import { readRun } from "../worlds/runs/read-run";
import type { Run } from "../worlds/runs/run-file";
import { readWorld, type WorldSource } from "../worlds/world-file";
import { EndlessPuzzles } from "./endless-puzzles";
import { Pack, type PackFolder } from "./pack";
import { tryStorage } from "./storage";

/** One folder of the TOML files that come with the game. Names have no extension. */
export interface TextFolder {
  /** Lists the names in the order in which they are offered. */
  names(): readonly string[];
  read(name: string): string;
}

const numberIn = (name: string): number => Number(/\d+$/.exec(name)?.[0] ?? 0);

/** Sorts bundled names by the number at their end, and then by the alphabet. */
export const inOfferedOrder = (names: readonly string[]): string[] =>
  names.toSorted((a, b) => numberIn(a) - numberIn(b) || (a < b ? -1 : 1));

export type BundledFolders = Readonly<Record<"maps" | "puzzles" | "runs" | "pieces", TextFolder>>;

/** A world that is ready to be played with any seed. */
export interface WorldChoice {
  /** A bundled name, `random`, or a path. */
  readonly name: string;
  /** The world's file, unless it is bundled. */
  readonly path?: string;
  readonly forSeed: WorldFactory;
  /** If `forSeed` takes long, this gives its work as a task that can be done ahead, in slices. */
  prepare?(seed: string): Task<unknown>;
  /** The seed of a game for which the player names none, if it is not simply a fresh one. */
  nextSeed?(): string;
}

/** Opens the folder that holds a user's file, and gives the file's path as that folder lists it. */
export type FolderFinder = (file: string) => { readonly folder: PackFolder; readonly path: string };

/** The worlds, puzzles and runs that come with the game, and the way from one puzzle to the next. */
export class Catalog {
  private readonly cache: {
    worlds?: BundledWorld[];
    puzzles?: BundledWorld[];
    adventure?: Run;
    quest?: Quest;
  } = {};

  private readonly endless = GRADES.map((grade) => new EndlessPuzzles(grade));
  /** The pack that was last opened, whose puzzles `choose` knows by their paths. */
  private pack: Pack | undefined;

  constructor(
    private readonly folders: BundledFolders,
    /** A host without this has no packs. */
    private readonly folderAround?: FolderFinder,
  ) {}

  worlds(): BundledWorld[] {
    return (this.cache.worlds ??= [
      ...describeAll(this.folders.maps),
      { map: RANDOM, name: "Random", description: "A new world for every seed." },
    ]);
  }

  puzzles(): BundledWorld[] {
    return (this.cache.puzzles ??= describeAll(this.folders.puzzles));
  }

  adventure(): Run {
    return (this.cache.adventure ??= readRun(this.folders.runs.read(ADVENTURE)));
  }

  quest(): Quest {
    return (this.cache.quest ??= readQuest(this.folders.runs.read(QUEST)));
  }

  /** The name must be `random`, that of a grade or of something bundled, or a path in the open pack. */
  choose(name: string, setup: Setup = {}): WorldChoice {
    const { maps, puzzles, runs, pieces } = this.folders;
    if (name === RANDOM) {
      refuseSetup(setup, name);
      return { name, forSeed: generatedWorlds(pieces.read("set-pieces")) };
    }
    const puzzle = this.endless.find((it) => it.name === name) ?? this.pack?.puzzleAt(name)?.world;
    if (puzzle) {
      refuseSetup(setup, name);
      return puzzle;
    }
    const folder = [puzzles, runs].find((some) => some.names().includes(name)) ?? maps;
    return { name, forSeed: worldsOf(sourceOf(folder, name), setup, name, name) };
  }

  /** Returns the name of the puzzle or lesson that comes after a game's, if there is one. */
  sequelTo(game: RecordedPlaythrough): string | undefined {
    const { map } = game.header;
    if (game.plan.par === undefined) return nextLesson(map);
    if (gradeOfMap(map)) return map;
    const names = this.folders.puzzles.names();
    if (names.includes(map)) return names[names.indexOf(map) + 1];
    const found = this.packOf(game);
    return found?.pack.after(found.path);
  }

  /** Gives the work of making a world's next game, if that takes long enough to be done ahead. */
  prepareNext(name: string): Task<unknown> | undefined {
    const world = this.endless.find((it) => it.name === name);
    return world?.prepare(world.nextSeed());
  }

  /** A puzzle in a user's file belongs to the pack of its folder. That is read anew each time. */
  packOf({ header, plan }: RecordedPlaythrough): { pack: Pack; path: string } | undefined {
    const isFile = plan.par !== undefined && /\.toml$/i.test(header.map);
    const found = isFile ? this.folderAround?.(header.map) : undefined;
    this.pack = found && tryStorage(() => new Pack(found.folder));
    return found && this.pack?.paths.includes(found.path)
      ? { pack: this.pack, path: found.path }
      : undefined;
  }
}

function sourceOf(folder: TextFolder, name: string): WorldSource {
  return { syntax: "toml", text: folder.read(name) };
}

/** The fields are getters, so that a file is parsed only when more than its name is needed. */
function describeAll(folder: TextFolder): BundledWorld[] {
  return folder.names().map((map) => {
    let plan: WorldPlan | undefined;
    const read = (): WorldPlan => (plan ??= readWorld(sourceOf(folder, map)));
    return {
      map,
      get name() {
        return read().name;
      },
      get description() {
        return read().description;
      },
      get par() {
        return read().par;
      },
      get version() {
        return puzzleVersion(folder.read(map));
      },
    };
  });
}
