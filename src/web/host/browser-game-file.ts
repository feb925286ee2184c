import { freshId } from "../../app/ids";
import type { GameFile } from "../../app/storage";
import type { WebStore } from "./web-store";

export const GAMES = "games/";
export const pathOfGame = (id: string): string => `${GAMES}${id}.jsonl`;

/**
 * A game in the browser's storage, which has no locks. A tab writes only over the very text that it
 * last stored, and otherwise moves to a new path, so it never overwrites another tab's turns.
 */
export class BrowserGameFile implements GameFile {
  /** The whole game, including any turns that could not be stored. */
  text = "";

  constructor(
    private readonly store: WebStore,
    public path: string,
    private stored?: string,
  ) {}

  get listedPath(): string {
    return this.path;
  }

  get exists(): boolean {
    return this.stored !== undefined;
  }

  /** Whether another tab has played on from just where this one is. */
  get isBehind(): boolean {
    const now = this.store.get(this.path) ?? "";
    return this.exists && now !== this.stored && now.startsWith(this.text);
  }

  continueAfter(wholeLines: string): void {
    this.text = wholeLines;
  }

  queue(text: string): void {
    this.text += text;
  }

  write(): void {
    this.store.set(this.path, this.text);
    this.stored = this.text;
  }

  isDisturbed(): boolean {
    return this.store.get(this.path) !== this.stored;
  }

  startOver(): void {
    if (this.store.get(this.path) !== undefined) this.path = pathOfGame(freshId());
    this.stored = undefined;
  }

  addToList(): void {
    // Every stored game is listed.
  }

  close(): void {
    // Nothing is held open.
  }
}
