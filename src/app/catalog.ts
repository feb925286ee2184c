import type { WorldPlan } from "../game/content/plan";
import type { RecordedPlaythrough } from "../playthrough/game-file/recorded-playthrough";
import { nextLesson } from "../playthrough/lessons";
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
import type { BundledWorld } from "../ui/home/menu-host";
import type { Quest } from "../worlds/quests/quest-file";
import { readQuest } from "../worlds/quests/read-quest";
import type { Setup } from "../worlds/runs/levels";
import { readRun } from "../worlds/runs/read-run";
import type { Run } from "../worlds/runs/run-file";
import { readWorld, type WorldSource } from "../worlds/world-file";

/** One folder of the TOML files that come with the game. Names have no extension. */
export interface TextFolder {
  /** Lists the names in the order in which they are offered. */
  names(): readonly string[];
  read(name: string): string;
}

export type BundledFolders = Readonly<Record<"maps" | "puzzles" | "runs" | "pieces", TextFolder>>;

/** A world that is ready to be played with any seed. */
export interface WorldChoice {
  /** A bundled name, `random`, or a path. */
  readonly name: string;
  /** The world's file, unless it is bundled. */
  readonly path?: string;
  readonly forSeed: WorldFactory;
}

/** The worlds, puzzles and runs that come with the game. */
export class Catalog {
  private readonly cache: {
    worlds?: BundledWorld[];
    puzzles?: BundledWorld[];
    adventure?: Run;
    quest?: Quest;
  } = {};

  constructor(private readonly folders: BundledFolders) {}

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

  /** The name must be `random`, or that of a bundled world, puzzle or run. */
  choose(name: string, setup: Setup = {}): WorldChoice {
    const { maps, puzzles, runs, pieces } = this.folders;
    if (name === RANDOM) {
      refuseSetup(setup, name);
      return { name, forSeed: generatedWorlds(pieces.read("set-pieces")) };
    }
    const folder = [puzzles, runs].find((some) => some.names().includes(name)) ?? maps;
    return { name, forSeed: worldsOf(sourceOf(folder, name), setup, name, name) };
  }

  /** Returns the name of the puzzle or lesson that comes after a game's, if there is one. */
  sequelTo({ header: { map }, plan }: RecordedPlaythrough): string | undefined {
    const names = plan.par === undefined ? [] : this.folders.puzzles.names();
    return names.includes(map) ? names[names.indexOf(map) + 1] : nextLesson(map);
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
