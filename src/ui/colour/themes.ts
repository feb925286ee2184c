import type { Tone } from "../../game/appearance";
import { DAY, NIGHT } from "./places";
import type { Lighting } from "./scenery";
import { fitForInk, withoutRedOrGreen } from "./shades";

export type BasicColour =
  "black" | "red" | "green" | "yellow" | "blue" | "magenta" | "cyan" | "white";
/** The map's tones, and those of the text around it. */
export type Role = Tone | "text" | "faint" | "key" | "danger" | "good";

/** Colours by their number among a terminal's 256. A role without one keeps the terminal's own. */
export interface Theme {
  readonly ink: Partial<Record<Role, number>>;
  /** The background by which a ground shows under an item or an actor. That of `danger` is a mark. */
  readonly backing: Partial<Record<Role, number>>;
  /** Ink for on top of a backing. */
  readonly inkOnBacking: Partial<Record<Role, number>>;
  /** For terminals with only the basic colours. */
  readonly basic: Partial<Record<Role, BasicColour>>;
  /** A background for the whole screen. */
  readonly paper?: number;
  /** For the full screen's map. */
  readonly lighting?: Lighting;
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
};

const DARK_BACKING = {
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
const BRIGHT_INK = {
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

/** Of middling brightness, so that each ink stands out from black and from white. */
const DEFAULT: Theme = {
  ink: {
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
  },
  backing: DARK_BACKING,
  inkOnBacking: BRIGHT_INK,
  basic: BASIC,
  lighting: { daylight: NIGHT, contrast: CONTRAST },
};

const DEEP_INK = {
  pipe: 23,
  water: 19,
  magic: 90,
  heat: 124,
  treasure: 94,
  friend: 125,
  enemy: 124,
};

const LIGHT: Theme = {
  ink: {
    ...DEEP_INK,
    earth: 243,
    wood: 94,
    foliage: 22,
    heat: 166,
    faint: 241,
    key: 19,
    danger: 124,
    good: 22,
  },
  backing: {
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
  inkOnBacking: { ...DEEP_INK, text: 16, faint: 240 },
  basic: { ...BASIC, water: "blue", key: "blue" },
  lighting: { daylight: DAY, contrast: CONTRAST },
};

const HIGH_CONTRAST: Theme = {
  ink: {
    ...BRIGHT_INK,
    earth: 248,
    wood: 187,
    foliage: 46,
    heat: 214,
    enemy: 210,
    faint: 252,
    key: 51,
    danger: 210,
    good: 46,
  },
  backing: DARK_BACKING,
  inkOnBacking: { ...BRIGHT_INK, faint: 231 },
  basic: BASIC,
  paper: 16,
  lighting: {
    // Darkened, a brown would pass for the red of a mark.
    daylight: {
      ...NIGHT,
      usual: {
        ...NIGHT.usual,
        floor: [16, 246],
        brick: [238, 179],
        wood: [236, 179],
        soil: [236, 179],
      },
    },
    contrast: { ground: 7, thing: 7 },
    paper: (colour) => fitForInk(colour, 7),
  },
};

/** Sets blue against orange, and never red against green. */
const COLORBLIND: Theme = {
  ink: {
    ...DEFAULT.ink,
    foliage: 31,
    pipe: 63,
    water: 33,
    heat: 130,
    friend: 134,
    enemy: 166,
    danger: 166,
    good: 33,
  },
  backing: { ...DARK_BACKING, foliage: 24, pipe: 55, heat: 94, danger: 94 },
  inkOnBacking: { ...BRIGHT_INK, enemy: 222 },
  basic: { ...BASIC, foliage: "cyan", pipe: "blue", good: "cyan" },
  lighting: {
    // Marks become the brown of bricks.
    daylight: { ...NIGHT, usual: { ...NIGHT.usual, brick: [60, 146] } },
    contrast: CONTRAST,
    ink: withoutRedOrGreen,
    paper: withoutRedOrGreen,
  },
};

const MONO: Theme = { ink: {}, backing: {}, inkOnBacking: {}, basic: {} };

export const THEMES = {
  default: DEFAULT,
  light: LIGHT,
  "high-contrast": HIGH_CONTRAST,
  colorblind: COLORBLIND,
  mono: MONO,
} as const;

export type ThemeName = keyof typeof THEMES;
export const THEME_NAMES = Object.keys(THEMES) as ThemeName[];
