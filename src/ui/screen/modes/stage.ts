import type { RecordedPlaythrough } from "../../../playthrough/game-file/recorded-playthrough";
import type { Keymap } from "../keymap";
import type { Button } from "../scene";
import type { Mode } from "./mode";

/** What the modes of a game share. */
export interface Stage {
  readonly game: RecordedPlaythrough;
  readonly keymap: Keymap;
  readonly isAnimated: boolean;
  /** Filled by others, for example when saving fails. The next menu shows them. */
  readonly notices: string[];
  /** The mode that waits for the next choice, or that shows the end. */
  atRest(notice?: string, newsAfter?: number): Mode;
  playAgain(): Mode;
}

export const BACK: Button = { key: "Esc", label: "back", presses: ["escape"] };
