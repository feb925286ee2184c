import type { ThemeName } from "../colour/themes";
import type { PresetName } from "../screen/keys/key-presets";
import type { TileSet } from "../screen/layout/map/tile-sets";

export interface Setting<Value = string | boolean> {
  /** The setting's name in the menu. */
  readonly label: string;
  /** The sentence that the menu shows while the setting is selected. */
  readonly about: string;
  readonly default: Value;
  /** Each allowed word, with what it means. A setting without this is a switch. */
  readonly options?: Readonly<Record<string, string>>;
}

const toggle = (setting: Omit<Setting<boolean>, "options">): Setting<boolean> => setting;

const oneOf = <Word extends string>(
  setting: Setting<NoInfer<Word>> & { readonly options: Readonly<Record<Word, string>> },
): Setting<Word> => setting;

/**
 * Every setting, by its key in settings.toml and in the order of the menu. The parser, the
 * defaults, the menu and the `Settings` type all come from this table.
 */
export const SETTINGS = {
  theme: oneOf<ThemeName>({
    label: "Theme",
    about: "The colours.",
    default: "default",
    options: {
      default: "for dark and light terminals",
      light: "for light terminals",
      "high-contrast": "bright on its own black",
      colorblind: "blue against orange",
      mono: "no colour at all",
    },
  }),
  tiles: oneOf<TileSet>({
    label: "Tiles",
    about: "How the full screen draws the map.",
    default: "auto",
    options: {
      auto: "pictures for the adventure, if possible",
      ascii: "letters and signs",
      emoji: "emoji, in the adventure",
      pixels: "pictures, in classic too",
    },
  }),
  preset: oneOf<PresetName>({
    label: "Keys",
    about: "Which letters move. Your own bindings in settings.toml come first.",
    default: "usual",
    options: { usual: "digits, arrows, hjkl yubn", laptop: "qwe asd zxc move" },
  }),
  animation: toggle({
    label: "Animation",
    about: "Whether leaps, shells and blasts are shown in motion.",
    default: true,
  }),
  mouse: toggle({
    label: "Mouse",
    about: "With it off, the terminal can select text.",
    default: true,
  }),
  confirm: toggle({
    label: "Ask before harm",
    about: "Whether a choice that costs a heart waits for Enter.",
    default: true,
  }),
  corners: toggle({
    label: "Warn of corners",
    about: "Whether a safe choice is marked if every choice after it hurts.",
    default: true,
  }),
  mode: oneOf({
    label: "Display",
    about: "The full screen, plain lines, or words for a screen reader.",
    default: "screen",
    options: {
      screen: "the full screen",
      plain: "lines at a prompt",
      "screen-reader": "words alone, with no map",
    },
  }),
};

export type SettingKey = keyof typeof SETTINGS;
export type SettingValues = { readonly [Key in SettingKey]: (typeof SETTINGS)[Key]["default"] };
export type SettingValue = SettingValues[SettingKey];

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];
