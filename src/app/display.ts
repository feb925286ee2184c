import { inFile } from "../support/input-error";
import type { ColourLevel } from "../ui/colour/colour-level";
import { Palette } from "../ui/colour/palette";
import { THEMES } from "../ui/colour/themes";
import { withPreset } from "../ui/screen/keys/key-presets";
import { Keymap } from "../ui/screen/keys/keymap";
import type { Style } from "../ui/screen/layout/lay-out";
import type { SettingKey } from "../ui/settings/setting-table";
import type { Controls } from "../ui/wording/quest/tips";
import { DEFAULT_SETTINGS, readSettings, type Settings } from "../ui/settings/settings";
import type { Storage } from "./storage";

/** What the host can show, whatever the settings say. */
export interface DisplayDevice {
  /** Whether both input and output are a terminal, which means that a person is playing. */
  readonly isTerminal: boolean;
  readonly colourLevel: ColourLevel;
  readonly hasFullScreen: boolean;
  /** Whether the host can change between the full screen and lines while it runs. */
  canSwitchMode(): boolean;
  /** The settings that mean something on this device, if not all do. */
  readonly settingKeys?: readonly SettingKey[];
  /** How to play, while that is not by keys. */
  readonly controls?: Controls | undefined;
}

/** How a session is shown: the settings, applied to one device. */
export interface Display extends Style {
  readonly settings: Settings;
  readonly device: DisplayDevice;
  /** The front end in use, which may differ from the one that the settings ask for. */
  readonly mode: Settings["mode"] | "json";
}

export function displayFor(settings: Settings, device: DisplayDevice): Display {
  const { mode, theme, tiles, preset, keys } = settings;
  return {
    settings,
    device,
    mode: mode === "screen" && !device.hasFullScreen ? "plain" : mode,
    palette: new Palette(THEMES[theme], device.colourLevel),
    tiles,
    // Pictures have their own colours, which would overrule a player who needs none or strong ones.
    allowsPictures:
      tiles === "pixels" ||
      (tiles === "auto" && device.colourLevel > 0 && theme !== "mono" && theme !== "high-contrast"),
    keymap: new Keymap(withPreset(preset, keys)),
  };
}

/** Reads the stored settings, and throws an InputError that names the first mistake. */
export function loadSettings(storage: Storage): Settings {
  const text = storage.read("settings");
  if (text === "") return DEFAULT_SETTINGS;
  return inFile(storage.pathOf("settings"), () => readSettings(text));
}
