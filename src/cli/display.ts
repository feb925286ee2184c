import { existsSync } from "node:fs";
import { colourLevel } from "../ui/colour/colour-level";
import { Palette } from "../ui/colour/palette";
import { THEMES, type ThemeName } from "../ui/colour/themes";
import { withPreset } from "../ui/screen/keys/key-presets";
import { Keymap } from "../ui/screen/keys/keymap";
import type { TileSet } from "../ui/screen/layout/map/tile-sets";
import type { ScreenOptions } from "./terminal/run-screen";
import { DEFAULT_SETTINGS, readSettings, type Settings } from "../ui/settings/settings";
import type { SettingValues } from "../ui/settings/setting-table";
import { inFile, InputError } from "../support/input-error";
import { LIMITS } from "../support/limits";
import { printable } from "../support/user-text";
import { hasFolder, settingsFile } from "./files/folders";
import { readRegularFile, textOf } from "./files/text-file";

export interface DisplayFlags {
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly screenReader?: boolean;
  readonly theme?: ThemeName;
  readonly tiles?: TileSet;
  readonly color: boolean;
}

export interface Display extends ScreenOptions {
  /** With the flags laid over them. */
  readonly settings: Settings;
  /** False under `--no-color`. */
  readonly color: boolean;
  readonly mode: Settings["mode"] | "json";
  /** Whether a person is at both ends. */
  readonly isTerminal: boolean;
  readonly confirmsHarm: boolean;
  /** For the player, at the next chance. */
  readonly notices: string[];
}

export function paletteFor({ theme = "default", color }: DisplayFlags): Palette {
  const level = colourLevel({
    env: process.env,
    isTerminal: process.stdout.isTTY,
    isAllowed: color,
  });
  return new Palette(THEMES[theme], level);
}

/** Flags win over the settings, and the settings' mode is for terminals alone. */
export function chooseDisplay(flags: DisplayFlags): Display {
  const isTerminal = process.stdout.isTTY && process.stdin.isTTY;
  const notices: string[] = [];
  const kept = flags.json ? DEFAULT_SETTINGS : loadSettings(isTerminal, notices);
  const { theme = kept.theme, tiles = kept.tiles, color } = flags;
  const usual = isTerminal ? kept.mode : "plain";
  const mode = flags.screenReader ? "screen-reader" : flags.plain ? "plain" : usual;
  const display = displayFor({ ...kept, theme, tiles, mode }, { isTerminal, notices, color });
  return flags.json ? { ...display, mode: "json" } : display;
}

/** For what is written to a file, which a mistake in the settings does not stop. */
export const isAnimationOn = (): boolean => loadSettings(false, []).animation;

/** A choice in the menus is later than any flag, and so wins over it. */
export const changed = (display: Display, choices: Partial<SettingValues>): Display =>
  displayFor({ ...display.settings, ...choices }, display);

/** Menus are for people. A pipe or a program gets the one game that it asked for. */
export const hasMenus = ({ isTerminal, mode }: Display): boolean => isTerminal && mode !== "json";

function displayFor(
  settings: Settings,
  { isTerminal, notices, color }: Pick<Display, "isTerminal" | "notices" | "color">,
): Display {
  const { mode, theme, tiles } = settings;
  return {
    settings,
    mode: mode === "screen" && process.env.TERM === "dumb" ? "plain" : mode,
    isTerminal,
    notices,
    color,
    palette: paletteFor({ theme, color }),
    tiles,
    keymap: new Keymap(withPreset(settings.preset, settings.keys)),
    hasMouse: settings.mouse,
    isAnimated: settings.animation,
    confirmsHarm: settings.confirm,
  };
}

/** A mistake stops a person, who can mend it. It must not stop a script. */
function loadSettings(isTerminal: boolean, notices: string[]): Settings {
  if (!hasFolder("config")) return DEFAULT_SETTINGS;
  const path = settingsFile();
  if (!existsSync(path)) return DEFAULT_SETTINGS;
  try {
    return inFile(path, () =>
      readSettings(textOf(readRegularFile(path, LIMITS.settingsBytes), path)),
    );
  } catch (error) {
    if (isTerminal || !(error instanceof InputError)) throw error;
    notices.push(`The settings are ignored: ${printable(error.message)}`);
    return DEFAULT_SETTINGS;
  }
}
