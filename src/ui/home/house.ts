import type { Score } from "../../playthrough/scores/scores";
import type { Setup } from "../../worlds/runs/levels";
import type { Run } from "../../worlds/runs/run-file";
import type { Choices, Settings } from "../settings/settings";
import type { Save } from "../wording/records/saves";
import type { Chapter } from "./sightings";

/** A bundled world. */
export interface Card {
  /** What `--map` takes. */
  readonly map: string;
  readonly name: string;
  readonly description: string;
  readonly par?: number | undefined;
  /** A puzzle's fingerprint, which its scores carry. */
  readonly version?: string | undefined;
}

export interface Wish extends Setup {
  readonly map: string;
  readonly isDaily?: boolean;
}

/** All that the menus ask of the world outside. Any of it may throw an InputError. */
export interface House {
  readonly settings: Settings;
  /** False under `--no-save`. */
  readonly isSaving: boolean;
  /** The daily's seed. */
  readonly today: string;
  /** In milliseconds since 1970. */
  readonly now: number;
  worlds(): readonly Card[];
  puzzles(): readonly Card[];
  adventure(): Run;
  /** The latest first. */
  saves(): readonly Save[];
  /** The best first. None if they cannot be read, so that this bars the way to no game. */
  scores(): readonly Score[];
  scoreTables(): readonly string[];
  guide(): readonly Chapter[];
  start(wish: Wish): void;
  resume(save: Save): void;
  /** Goes on in a copy of the good part of a damaged game. */
  recover(save: Save): void;
  /** Removes all that can be, and says what came of it. */
  remove(saves: readonly Save[]): string;
  /** Applies a setting, and then keeps it. */
  change<K extends keyof Choices>(key: K, value: Choices[K]): void;
}
