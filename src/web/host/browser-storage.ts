import { freshId } from "../../app/ids";
import type { GameText, LogName, Storage, StoredGame, TextName } from "../../app/storage";
import { inFile, refuse } from "../../support/input-error";
import { BrowserGameFile, GAMES, pathOfGame } from "./browser-game-file";
import { WebStore } from "./web-store";

/** Keeps games, scores and settings in `localStorage`, which alone stores a turn before it is shown. */
export class BrowserStorage implements Storage {
  /** A browser that stores nothing fails at each write, so the game's text is still kept in memory. */
  readonly unavailable = undefined;
  readonly store = new WebStore("localStorage");

  pathOf(name: TextName): string {
    return name;
  }

  read(name: TextName): string {
    return this.store.get(name) ?? "";
  }

  append(name: LogName, lines: string): void {
    this.store.set(name, this.read(name) + lines);
  }

  editSettings(edit: (text: string) => string): void {
    this.store.set("settings", edit(this.read("settings")));
  }

  writeIndex(text: string): void {
    this.store.set("index", text);
  }

  listGames(newest = Infinity): StoredGame[] {
    const paths = this.store.names().filter((name) => name.startsWith(GAMES));
    return paths
      .sort()
      .slice(-newest)
      .map((path) => this.listed(path));
  }

  readGame(path: string): GameText {
    return { text: this.store.get(path) ?? inFile(path, () => refuse("there is no such game")) };
  }

  newGame(id: string): BrowserGameFile {
    return new BrowserGameFile(this.store, pathOfGame(id));
  }

  newGameAt(): never {
    return refuse("a page cannot choose where a game is kept");
  }

  openGame(path: string): { file: BrowserGameFile; content: GameText } {
    const content = this.readGame(path);
    return { file: new BrowserGameFile(this.store, path, content.text), content };
  }

  saveRecovered(_original: string, text: string): string {
    return this.add(text);
  }

  /** Stores a game and returns its path. The same game is not stored twice. */
  add(text: string): string {
    const same = this.listGames().find((game) => game.readStart(text.length + 1) === text);
    const path = same?.path ?? pathOfGame(freshId());
    if (!same) this.store.set(path, text);
    return path;
  }

  private listed(path: string): StoredGame {
    const text = this.store.get(path) ?? "";
    return {
      name: path.slice(GAMES.length).replace(/\.jsonl$/, ""),
      path,
      isLinked: false,
      size: text.length,
      // A game only ever grows.
      revision: String(text.length),
      readStart: (length) => text.slice(0, length),
      readEnd: (length) => text.slice(-length),
      remove: () => this.store.remove(path),
    };
  }
}
