import type * as v from "valibot";
import { validLines } from "../playthrough/game-file/format";
import { InputError } from "../support/input-error";

/** The texts that only ever grow, a JSON line at a time. */
export type LogName = "scores" | "guide" | "tips";
export type TextName = LogName | "settings" | "index";

/**
 * Where games, scores, the guide and settings are kept. A "path" is any string by which the
 * storage knows a game. Every failure is thrown as an InputError whose fault gives the cause.
 */
export interface Storage {
  /** Why there is no place for autosaves, scores or the guide, if there is none. */
  readonly unavailable: string | undefined;
  /** What a message should call a text. */
  pathOf(name: TextName): string;
  /** Returns "" for a text that has never been written. */
  read(name: TextName): string;
  /** Adds whole lines, and never overwrites those that another session adds at the same time. */
  append(name: LogName, lines: string): void;
  /** Replaces the settings with what `edit` makes of their current text. */
  editSettings(edit: (text: string) => string): void;
  /** Replaces the index of the games. It can be made again from them, so a torn one does no harm. */
  writeIndex(text: string): void;

  /** Lists all games, or only so many of the newest, in the order in which they were added. */
  listGames(newest?: number): StoredGame[];
  readGame(path: string): GameText;
  /** Returns the file for a new autosave. Nothing is stored before its first `write`. */
  newGame(id: string): GameFile;
  /** Returns a new file at a path that the player chose, and refuses one that is taken. */
  newGameAt(path: string): GameFile;
  /** Opens a game to play on, and refuses one that another session has open. */
  openGame(path: string): { readonly file: GameFile; readonly content: GameText };
  /** Stores the undamaged part of a game under a new path, and returns that path. */
  saveRecovered(originalPath: string, text: string): string;
}

export interface GameText {
  readonly text: string;
  /** The index in `text` of the first bytes that were not text, if there were any. */
  readonly nonTextAt?: number | undefined;
}

/** An entry in the list of games. Its ends can be read alone, since a game may be very long. */
export interface StoredGame {
  /** The entry's name, which is the game's id unless the player has renamed it. */
  readonly name: string;
  readonly path: string;
  /** Whether the entry only points to a file that the player keeps elsewhere. */
  readonly isLinked: boolean;
  /** The game's length, or undefined if the path leads to no regular file. */
  readonly size: number | undefined;
  /** A value that changes whenever the game does. */
  readonly revision: string;
  readStart(length: number): string;
  readEnd(length: number): string;
  /** Removes the entry, and refuses a game that another session has open. */
  remove(): void;
}

/** A quick check is made before each write, and a thorough one on leaving the game. */
export type Thoroughness = "quick" | "thorough";

/** The file of a game that is being played. It keeps all its text, so it can always start over. */
export interface GameFile {
  readonly path: string;
  /** The path in the form that `listGames` gives. */
  readonly listedPath: string;
  readonly exists: boolean;
  /** Takes the start of an opened file as the game so far. A torn line after it will be dropped. */
  continueAfter(wholeLines: string): void;
  queue(text: string): void;
  /** Stores all queued text. After a failure, the next call stores whatever is still missing. */
  write(): void;
  /** Whether something else has changed or removed the file since it was last written. */
  isDisturbed(check: Thoroughness): boolean;
  /** Moves to an empty file: at the same path if that is free, and otherwise at a new one. */
  startOver(): void;
  /** Makes `listGames` include this game, if it is kept somewhere else. This never fails. */
  addToList(): void;
  close(): void;
}

/** Returns why the storage failed. Any other error is a bug, and is thrown again. */
export function causeOfFailure(error: unknown): string {
  if (error instanceof InputError) return error.fault.message;
  throw error;
}

/** Returns undefined if the storage fails, for things that the game can do without. */
export function tryStorage<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Reads the sound lines of a text that the game can do without. If the storage fails, there are none. */
export function storedLines<T>(
  storage: Storage,
  name: TextName,
  schema: v.GenericSchema<unknown, T>,
): T[] {
  const text = tryStorage(() => storage.read(name));
  return validLines(schema, text);
}
