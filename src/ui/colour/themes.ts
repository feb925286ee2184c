import type { Appearance, EnemyFamily, Tone } from "../../game/appearance";
import { LIGHT_MAP, DARK_MAP } from "./places";
import type { MapTheme } from "./map-styles";
import { readableBackground, withoutRedOrGreen } from "./shades";

export type BasicColour =
  "black" | "red" | "green" | "yellow" | "blue" | "magenta" | "cyan" | "white";
/** A role is what a colour is used for: a tone of the map, an enemy's family, or a kind of text. */
export type Role = Tone | EnemyFamily | "text" | "faint" | "key" | "danger" | "good";

/** Gives the role in which the full screen colours a thing. */
export const roleOf = ({ tone, family }: Appearance): Role =>
  tone === "enemy" ? (family ?? tone) : tone;

/**
 * A theme gives colours by their numbers among a terminal's 256. A role without a colour keeps the
 * terminal's own.
 */
export interface Theme {
  readonly foreground: Partial<Record<Role, number>>;
  /**
   * The background that shows which ground is under an item or an actor. The one for `danger` shows
   * a tile that an enemy has marked.
   */
  readonly groundBackground: Partial<Record<Role, number>>;
  /** The foreground to use on one of those backgrounds. */
  readonly foregroundOnGround: Partial<Record<Role, number>>;
  /** The colours for a terminal that has only the basic ones. */
  readonly basic: Partial<Record<Role, BasicColour>>;
  /** A background for the whole screen. */
  readonly screenBackground?: number;
  /** The colours of the full screen's map. */
  readonly map?: MapTheme;
}

const CONTRAST = { ground: 3, thing: 4.5 };

const BASIC: Theme["basic"] = {
  wood: "yellow",
  foliage: "green",
  pipe: "cyan",
  water: "cyan",
  magic: "magenta",
  heat: "red",
  treasure: "yellow",
  friend: "magenta",
  enemy: "red",
  key: "cyan",
  danger: "red",
  good: "green",
  ...{ walker: "yellow", turtle: "green", spiky: "magenta", spooky: "blue", artillery: "cyan" },
};

const DARK_BACKGROUNDS = {
  wood: 58,
  stone: 239,
  foliage: 22,
  pipe: 23,
  water: 18,
  magic: 53,
  heat: 88,
  friend: 53,
  danger: 52,
};
const BRIGHT_FOREGROUNDS = {
  text: 231,
  // Mario is drawn inverse, so this becomes his background: white would vanish on a light terminal.
  hero: 214,
  pipe: 123,
  water: 159,
  magic: 225,
  heat: 223,
  treasure: 226,
  friend: 225,
  enemy: 217,
  faint: 250,
};

/** Its colours are of middling brightness, so that each stands out from both black and white. */
const DEFAULT: Theme = {
  foreground: {
    earth: 243,
    wood: 101,
    foliage: 28,
    pipe: 30,
    water: 32,
    magic: 134,
    heat: 166,
    treasure: 136,
    friend: 168,
    enemy: 196,
    faint: 243,
    key: 32,
    danger: 196,
    good: 28,
    ...{ walker: 130, turtle: 28, spiky: 163, spooky: 98, artillery: 30 },
  },
  groundBackground: DARK_BACKGROUNDS,
  foregroundOnGround: BRIGHT_FOREGROUNDS,
  basic: BASIC,
  map: { colours: DARK_MAP, contrast: CONTRAST },
};

const DARK_FOREGROUNDS = {
  pipe: 23,
  water: 19,
  magic: 90,
  heat: 124,
  treasure: 94,
  friend: 125,
  enemy: 124,
};

const LIGHT: Theme = {
  foreground: {
    ...DARK_FOREGROUNDS,
    earth: 243,
    wood: 94,
    foliage: 22,
    heat: 166,
    faint: 241,
    key: 19,
    danger: 124,
    good: 22,
    ...{ walker: 94, turtle: 22, spiky: 125, spooky: 55, artillery: 24 },
  },
  groundBackground: {
    wood: 223,
    stone: 251,
    foliage: 157,
    pipe: 159,
    water: 153,
    magic: 225,
    heat: 217,
    friend: 225,
    danger: 224,
  },
  foregroundOnGround: { ...DARK_FOREGROUNDS, text: 16, faint: 240 },
  basic: { ...BASIC, water: "blue", key: "blue" },
  map: { colours: LIGHT_MAP, contrast: CONTRAST },
};

const HIGH_CONTRAST: Theme = {
  foreground: {
    ...BRIGHT_FOREGROUNDS,
    earth: 248,
    wood: 187,
    foliage: 46,
    heat: 214,
    enemy: 210,
    faint: 252,
    key: 51,
    danger: 210,
    good: 46,
    ...{ walker: 227, turtle: 83, spiky: 213, spooky: 147, artillery: 51 },
  },
  groundBackground: DARK_BACKGROUNDS,
  foregroundOnGround: { ...BRIGHT_FOREGROUNDS, faint: 231 },
  basic: BASIC,
  screenBackground: 16,
  map: {
    // The browns are replaced, because a darkened brown looks like the red of a marked tile.
    colours: {
      ...DARK_MAP,
      foregrounds: { ...DARK_MAP.foregrounds, walker: 227 },
      surfaces: {
        ...DARK_MAP.surfaces,
        floor: [16, 246],
        brick: [238, 179],
        wood: [236, 179],
        soil: [236, 179],
      },
    },
    contrast: { ground: 7, thing: 7 },
    adjustBackground: (colour) => readableBackground(colour, 7),
  },
};

/** Sets blue against orange, and never red against green. */
const COLORBLIND: Theme = {
  foreground: {
    ...DEFAULT.foreground,
    foliage: 31,
    pipe: 63,
    water: 33,
    heat: 130,
    friend: 134,
    enemy: 166,
    danger: 166,
    good: 33,
    ...{ walker: 136, turtle: 32, spiky: 168, spooky: 98, artillery: 243 },
  },
  groundBackground: { ...DARK_BACKGROUNDS, foliage: 24, pipe: 55, heat: 94, danger: 94 },
  foregroundOnGround: { ...BRIGHT_FOREGROUNDS, enemy: 222 },
  basic: {
    ...BASIC,
    foliage: "cyan",
    pipe: "blue",
    good: "cyan",
    turtle: "cyan",
    artillery: "red",
  },
  map: {
    // Bricks get another colour, because this theme turns the red of a marked tile into their
    // brown.
    colours: {
      ...DARK_MAP,
      foregrounds: {
        ...DARK_MAP.foregrounds,
        ...{ walker: 227, turtle: 123, spiky: 218, spooky: 99, artillery: 247 },
      },
      surfaces: { ...DARK_MAP.surfaces, brick: [60, 146] },
    },
    contrast: CONTRAST,
    adjustForeground: withoutRedOrGreen,
    adjustBackground: withoutRedOrGreen,
  },
};

const MONO: Theme = { foreground: {}, groundBackground: {}, foregroundOnGround: {}, basic: {} };

export const THEMES = {
  default: DEFAULT,
  light: LIGHT,
  "high-contrast": HIGH_CONTRAST,
  colorblind: COLORBLIND,
  mono: MONO,
} as const;

export type ThemeName = keyof typeof THEMES;
export const THEME_NAMES = Object.keys(THEMES) as ThemeName[];
