import type { Score } from "../../playthrough/scores/scores";
import type { Quest } from "../../worlds/quests/file/quest-file";
import type { Setup } from "../../worlds/levels/setup";
import type { Run } from "../../worlds/runs/run-file";
import type { SettingKey, SettingValue } from "../settings/setting-table";
import type { Settings } from "../settings/settings";
import type { Save } from "../wording/records/saves";
import type { GuideChapter } from "./guide-entries";

/** A world that comes with the game, as a list shows it. */
export interface BundledWorld {
  /** The name that `--map` takes. */
  readonly map: string;
  readonly name: string;
  readonly description: string;
  readonly par?: number | undefined;
  /** A puzzle's fingerprint, which its scores carry. */
  readonly version?: string | undefined;
}

export interface NewGameOptions extends Setup {
  readonly map: string;
  readonly seed?: string | undefined;
  readonly isDaily?: boolean;
}

/** Everything that the menus need from the application. Any member may throw an InputError. */
export interface MenuHost {
  readonly settings: Settings;
  /** The settings that the menu offers. */
  readonly settingKeys: readonly SettingKey[];
  /** Whether the player can also reach the games by commands. */
  readonly hasShell: boolean;
  /** Whether games are autosaved, which `--no-save` turns off. */
  readonly isSaving: boolean;
  /** Today's date, which is the seed of the daily games. */
  readonly today: string;
  /** The current time, in milliseconds since 1970. */
  readonly now: number;
  worlds(): readonly BundledWorld[];
  puzzles(): readonly BundledWorld[];
  /** The pack that the open game is a puzzle of, if it is. */
  pack(): { readonly name: string; puzzles(): readonly BundledWorld[] } | undefined;
  adventure(): Run;
  quest(): Quest;
  /** Lists the saved games, most recently played first. */
  saves(): readonly Save[];
  /** Lists the scores, best first. An unreadable file gives none, so that games can still start. */
  scores(): readonly Score[];
  scoreTables(): readonly string[];
  guide(): readonly GuideChapter[];
  start(options: NewGameOptions): void;
  resume(save: Save): void;
  /** Resumes a damaged game in a copy of the turns before the damage. */
  recover(save: Save): void;
  /** Removes as many of these games as it can, and returns a sentence about the result. */
  remove(saves: readonly Save[]): string;
  /** Applies a setting at once, and then stores it. */
  changeSetting(key: SettingKey, value: SettingValue): void;
}
