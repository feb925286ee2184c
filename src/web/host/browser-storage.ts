import { freshId } from "../../app/ids";
import type { GameText, LogName, Storage, StoredGame, TextName } from "../../app/storage";
import { inFile, refuse } from "../../support/input-error";
import { BrowserGameFile, GAMES, pathOfGame } from "./browser-game-file";
import { Shelf } from "./shelf";

/** Keeps games, scores and settings in `localStorage`, which alone stores a turn before it is shown. */
export class BrowserStorage implements Storage {
  /** A browser that stores nothing fails at each write, so the game's text is still kept in memory. */
  readonly unavailable = undefined;
  readonly shelf = new Shelf("localStorage");

  pathOf(name: TextName): string {
    return name;
  }

  read(name: TextName): string {
    return this.shelf.get(name) ?? "";
  }

  append(name: LogName, lines: string): void {
    this.shelf.set(name, this.read(name) + lines);
  }

  editSettings(edit: (text: string) => string): void {
    this.shelf.set("settings", edit(this.read("settings")));
  }

  writeIndex(text: string): void {
    this.shelf.set("index", text);
  }

  listGames(newest = Infinity): StoredGame[] {
    const paths = this.shelf.names().filter((name) => name.startsWith(GAMES));
    return paths
      .sort()
      .slice(-newest)
      .map((path) => this.listed(path));
  }

  readGame(path: string): GameText {
    return { text: this.shelf.get(path) ?? inFile(path, () => refuse("there is no such game")) };
  }

  newGame(id: string): BrowserGameFile {
    return new BrowserGameFile(this.shelf, pathOfGame(id));
  }

  newGameAt(): never {
    return refuse("a page cannot choose where a game is kept");
  }

  openGame(path: string): { file: BrowserGameFile; content: GameText } {
    const content = this.readGame(path);
    return { file: new BrowserGameFile(this.shelf, path, content.text), content };
  }

  saveRecovered(_original: string, text: string): string {
    return this.add(text);
  }

  /** Stores a game and returns its path. The same game is not stored twice. */
  add(text: string): string {
    const same = this.listGames().find((game) => game.readStart(text.length + 1) === text);
    const path = same?.path ?? pathOfGame(freshId());
    if (!same) this.shelf.set(path, text);
    return path;
  }

  private listed(path: string): StoredGame {
    const text = this.shelf.get(path) ?? "";
    return {
      name: path.slice(GAMES.length).replace(/\.jsonl$/, ""),
      path,
      isLinked: false,
      size: text.length,
      // A game only ever grows.
      revision: String(text.length),
      readStart: (length) => text.slice(0, length),
      readEnd: (length) => text.slice(-length),
      remove: () => this.shelf.remove(path),
    };
  }
}
