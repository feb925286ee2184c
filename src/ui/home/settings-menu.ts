import type { Choices } from "../settings/settings";
import type { House } from "./house";
import { opening, type Entry, type Menu } from "./menu";

type Switch = "mouse" | "animation" | "confirm";
type Word = Exclude<keyof Choices, Switch>;

/** Every value of every setting that is a word, with what it is for. */
const MEANINGS: { readonly [K in Word]: Readonly<Record<Choices[K], string>> } = {
  theme: {
    default: "for dark and light terminals",
    light: "for light terminals",
    "high-contrast": "bright on its own black",
    colorblind: "blue against orange",
    mono: "no colour at all",
  },
  tiles: { ascii: "letters and signs", emoji: "pictures, in the adventure" },
  preset: { usual: "digits, arrows, hjkl yubn", laptop: "qwe asd zxc move" },
  mode: {
    screen: "the full screen",
    plain: "lines at a prompt",
    "screen-reader": "words alone, with no map",
  },
};

export function settingsMenu(house: House): Menu {
  const word = (key: Word, label: string, about: string): Entry => ({
    label,
    notes: [house.settings[key]],
    about,
    choose: opening(() => wordMenu(key, MEANINGS[key], label, house)),
  });
  const toggle = (key: Switch, label: string, about: string): Entry => ({
    label,
    notes: [house.settings[key] ? "on" : "off"],
    about,
    choose: () => house.change(key, !house.settings[key]),
  });
  return {
    title: "Settings",
    entries: [
      word("theme", "Theme", "The colours."),
      word("tiles", "Tiles", "How the full screen draws the adventure."),
      word("preset", "Keys", "Which letters move. Your own bindings in settings.toml come first."),
      toggle("animation", "Animation", "Whether leaps, shells and blasts are shown in motion."),
      toggle("mouse", "Mouse", "With it off, the terminal can select text."),
      toggle("confirm", "Ask before harm", "Whether a choice that costs a heart waits for Enter."),
      word("mode", "Display", "The full screen, plain lines, or words for a screen reader."),
    ],
  };
}

/** It stays open, so that one value after another can be tried. */
function wordMenu<K extends Word>(
  key: K,
  meanings: (typeof MEANINGS)[K],
  label: string,
  house: House,
): Menu {
  const values = Object.keys(meanings) as Choices[K][];
  const present: Choices = house.settings;
  return {
    title: `Settings: ${label}`,
    entries: values.map((value) => ({
      label: value,
      notes: [meanings[value], value === present[key] ? "in use" : ""],
      choose: () => house.change(key, value),
    })),
    start: values.indexOf(present[key]),
  };
}
