import type { WinWatch } from "../../../bot/search/win-watch";
import type { RecordedPlaythrough } from "../../../playthrough/game-file/recorded-playthrough";
import type { SettingValues } from "../../settings/setting-table";
import type { Keymap } from "../keys/keymap";
import type { Legend } from "../layout/map/legend";
import type { Button } from "../scene";
import type { Mode } from "./mode";

/** What the modes of a game share. */
export interface Stage {
  readonly game: RecordedPlaythrough;
  readonly keymap: Keymap;
  readonly legend: Legend;
  readonly settings: SettingValues;
  /** Filled by others, for example when saving fails. The next menu shows them. */
  readonly notices: string[];
  /** The mode that waits for the next choice, or that shows the end. */
  atRest(notice?: string, newsAfter?: number): Mode;
  playAgain(): Mode;
  readonly watch: WinWatch;
  /** Whether another puzzle follows this one. */
  readonly hasNext: boolean;
  playNext(): Mode;
  /** The front door's menu, which leads back to `from`. */
  home(from: Mode): Mode;
}

export const enter = (label: string): Button => ({ key: "Enter", label, presses: ["enter"] });
export const BACK: Button = { key: "Esc", label: "back", presses: ["escape"] };
export const HOME: Button = { key: "Tab", label: "menu", presses: ["tab"] };
