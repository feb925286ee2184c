import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import type { Reply } from "./commands";

/** A presenter turns a game into text for one of the line-by-line modes. */
export interface Presenter {
  /** Whether the program keeps reading lines after a death, so that the player can undo it. */
  readonly continuesAfterDeath: boolean;
  opening(game: RecordedPlaythrough): string;
  /** Shows the game after it has moved to another turn. */
  frame(game: RecordedPlaythrough, reply: Reply): string;
  /** Shows the answer to a command that played no turn. */
  answer(game: RecordedPlaythrough, reply: Reply): string;
  /** Shows a refusal on stdout. Without this method, a refusal goes to stderr. */
  refusal?(game: RecordedPlaythrough, reason: string): string;
}

/** Passes everything on to another presenter. A subclass adds what a person at a terminal needs. */
export abstract class PresenterDecorator implements Presenter {
  readonly continuesAfterDeath = true;

  constructor(private readonly inner: Presenter) {}

  opening(game: RecordedPlaythrough): string {
    return this.inner.opening(game);
  }

  frame(game: RecordedPlaythrough, reply: Reply): string {
    return this.inner.frame(game, reply);
  }

  answer(game: RecordedPlaythrough, reply: Reply): string {
    return this.inner.answer(game, reply);
  }
}
