import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import type { Reply } from "./commands";

/** How one of the line-by-line modes shows a game. */
export interface Presenter {
  /** Whether the game goes on after a death, so that it can be undone. */
  readonly outlivesMario: boolean;
  opening(game: RecordedPlaythrough): string;
  /** The game has moved to another turn. */
  frame(game: RecordedPlaythrough, reply: Reply): string;
  /** A command's answer. */
  answer(game: RecordedPlaythrough, reply: Reply): string;
  /** Text for stdout; without this method a refusal goes to stderr. */
  refusal?(game: RecordedPlaythrough, reason: string): string;
}
