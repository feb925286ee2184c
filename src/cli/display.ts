import { displayFor, loadSettings, type DisplayDevice, type Display } from "../app/display";
import { InputError } from "../support/input-error";
import { printable } from "../support/user-text";
import { colourLevel, type ColourLevel } from "../ui/colour/colour-level";
import { Palette } from "../ui/colour/palette";
import { THEMES, type ThemeName } from "../ui/colour/themes";
import type { TileSet } from "../ui/screen/layout/map/tile-sets";
import { DEFAULT_SETTINGS, type Settings } from "../ui/settings/settings";
import { DiskStorage } from "./storage/disk-storage";
import { canPrompt } from "./terminal/line-sources";

export interface DisplayFlags {
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly screenReader?: boolean;
  readonly theme?: ThemeName;
  readonly tiles?: TileSet;
  readonly color: boolean;
}

const colourLevelFor = ({ color }: DisplayFlags): ColourLevel =>
  colourLevel({ env: process.env, isTerminal: process.stdout.isTTY, isAllowed: color });

export function paletteFor(flags: DisplayFlags): Palette {
  return new Palette(THEMES[flags.theme ?? "default"], colourLevelFor(flags));
}

/** Flags win over the settings, and the `mode` setting applies only on a terminal. */
export function chooseDisplay(flags: DisplayFlags, notices: string[] = []): Display {
  const device: DisplayDevice = {
    isTerminal: process.stdout.isTTY && process.stdin.isTTY,
    colourLevel: colourLevelFor(flags),
    hasFullScreen: process.env.TERM !== "dumb",
    // Without a prompt of its own, a line mode reads stdin, and cannot share it with the screen.
    canSwitchMode: canPrompt,
  };
  const stored = flags.json ? DEFAULT_SETTINGS : storedSettings(device.isTerminal, notices);
  const { theme = stored.theme, tiles = stored.tiles } = flags;
  const usual = device.isTerminal ? stored.mode : "plain";
  const mode = flags.screenReader ? "screen-reader" : flags.plain ? "plain" : usual;
  const display = displayFor({ ...stored, theme, tiles, mode }, device);
  return flags.json ? { ...display, mode: "json" } : display;
}

/** Reads the setting for a cast, which is written even if the settings have a mistake. */
export const isAnimationOn = (): boolean => storedSettings(false, []).animation;

/** Only people get menus. A pipe or a program gets the one game that it asked for. */
export const hasMenus = ({ device, mode }: Display): boolean =>
  device.isTerminal && mode !== "json";

/** A mistake in the settings stops a person, who can mend it, but must not stop a script. */
function storedSettings(isTerminal: boolean, notices: string[]): Settings {
  try {
    return loadSettings(new DiskStorage());
  } catch (error) {
    if (isTerminal || !(error instanceof InputError)) throw error;
    notices.push(`The settings are ignored: ${printable(error.message)}`);
    return DEFAULT_SETTINGS;
  }
}
