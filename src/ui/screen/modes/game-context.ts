import type { WinWatch } from "../../../bot/search/win-watch";
import type { RecordedPlaythrough } from "../../../playthrough/game-file/recorded-playthrough";
import type { Task } from "../../../support/task";
import type { SettingValues } from "../../settings/setting-table";
import type { Controls } from "../../wording/quest/tips";
import type { Keymap } from "../keys/keymap";
import type { MapGlyphs } from "../layout/map/map-glyphs";
import type { Mode } from "./mode";

/** The game, the settings and the transitions that all modes of one game share. */
export interface GameContext {
  readonly game: RecordedPlaythrough;
  readonly keymap: Keymap;
  readonly glyphs: MapGlyphs;
  readonly settings: SettingValues;
  /** This is false where there is no shell to quit to. */
  readonly hasShell?: boolean | undefined;
  /** How to play, if that is not by keys. */
  readonly controls?: Controls | undefined;
  /**
   * Other code adds messages here, for example when saving fails. The next turn's menu shows them.
   */
  readonly notices: string[];
  /**
   * Returns the mode that waits for the next choice, or that shows the ending if the game is over.
   */
  idleMode(notice?: string, fadeUntilTurn?: number): Mode;
  /** Gives what a quest teaches at this turn. */
  tips(): readonly string[];
  playAgain(): Mode;
  readonly winWatch: WinWatch;
  /** Whether another puzzle follows this one. */
  readonly hasNext: boolean;
  /** Work that goes on while the player thinks, such as making that puzzle. */
  readonly idleTask?: Task<unknown> | undefined;
  playNext(): Mode;
  /** Opens the home menu, which leads back to the mode `from`. */
  home(from: Mode): Mode;
}
