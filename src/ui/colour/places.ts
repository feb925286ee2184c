import type { Tone } from "../../game/appearance";
import type { BasicColour, Role } from "./themes";

/** A place is a visual setting for a map, with its own colours, walls and skyline. */
export const PLACES = [
  "meadow",
  "caves",
  "ice",
  "sky",
  "ghost-house",
  "castle",
  "home",
  "shop",
] as const;
export type Place = (typeof PLACES)[number];

/** A surface selects a tile's colours. A ground that has no surface of its own uses its tone. */
export type Surface =
  "floor" | "boards" | "wall" | "brick" | "pit" | "ice" | "cloud" | "mark" | Tone;

/**
 * The foreground is for the ground's own glyph. Scattered tiles get the fleck as their background,
 * which gives the ground a texture.
 */
export type TileColours = readonly [background: number, foreground: number, fleck?: number];

/** The parts of the backdrop, which is drawn above and below a level. */
export type BackdropPart = "sky" | "land" | "soil";

type SurfaceColours = Readonly<Record<Surface | BackdropPart, TileColours>>;

/**
 * The colours of a map, by their numbers among a terminal's 256. Each foreground is only a starting
 * point, which is lightened or darkened until it has the theme's contrast.
 */
export interface MapColours {
  readonly foregrounds: Readonly<Record<Role, number>>;
  /** The adventure's hero, and a tile that hurts, have colours that nothing else on the map has. */
  readonly plates: Readonly<Record<"hero" | "warning", TileColours>>;
  readonly surfaces: SurfaceColours;
  readonly byPlace: Readonly<Record<Place, Partial<SurfaceColours>>>;
}

/** The colours of each place's hills and walls on a terminal that has only the basic colours. */
export const BASIC_PLACES: Readonly<Record<Place, { land: BasicColour; wall?: BasicColour }>> = {
  meadow: { land: "green" },
  caves: { land: "cyan", wall: "cyan" },
  ice: { land: "cyan" },
  sky: { land: "cyan", wall: "yellow" },
  "ghost-house": { land: "magenta", wall: "magenta" },
  castle: { land: "red" },
  home: { land: "yellow", wall: "magenta" },
  shop: { land: "red", wall: "yellow" },
};

export const DARK_MAP: MapColours = {
  foregrounds: {
    ...{ earth: 246, wood: 179, stone: 253, foliage: 77, pipe: 80, water: 75, magic: 177 },
    ...{ heat: 208, treasure: 220, hero: 223, friend: 218, enemy: 203 },
    ...{ text: 255, faint: 244, key: 75, danger: 203, good: 77 },
    ...{ walker: 215, turtle: 77, spiky: 213, spooky: 141, artillery: 44 },
  },
  plates: { hero: [231, 16], warning: [160, 231] },
  surfaces: {
    floor: [233, 28],
    earth: [233, 240],
    boards: [235, 94],
    wall: [239, 239, 238],
    brick: [94, 173],
    pit: [17, 25],
    ice: [24, 74],
    cloud: [242, 252],
    mark: [52, 167],
    wood: [58, 101],
    stone: [240, 250],
    foliage: [22, 34],
    pipe: [23, 80],
    water: [18, 75],
    magic: [53, 177],
    heat: [88, 202, 124],
    treasure: [178, 94],
    hero: [238, 250],
    friend: [53, 218],
    enemy: [88, 203],
    sky: [25, 153],
    land: [28, 77],
    soil: [94, 137],
  },
  byPlace: {
    meadow: {},
    caves: {
      floor: [232, 95],
      wall: [236, 30, 237],
      sky: [235, 30],
      land: [23, 30],
      soil: [23, 30],
    },
    ice: {
      floor: [17, 67],
      wall: [60, 110],
      pit: [16, 240],
      sky: [60, 255],
      land: [110, 67],
      soil: [60, 110],
    },
    sky: {
      floor: [236, 67],
      wall: [101, 187],
      pit: [25, 75],
      sky: [74, 231],
      land: [153, 110],
      soil: [74, 25],
    },
    "ghost-house": {
      floor: [233, 97],
      boards: [233, 61],
      wall: [53, 133],
      sky: [236, 103],
      land: [53, 97],
      soil: [53, 96],
    },
    castle: {
      floor: [232, 95],
      wall: [238, 238, 237],
      sky: [52, 167],
      land: [240, 244],
      soil: [124, 208],
    },
    home: {
      floor: [234, 137],
      wall: [60, 146],
      sky: [131, 223],
      land: [53, 133],
      soil: [58, 101],
    },
    shop: {
      floor: [235, 137],
      wall: [96, 180],
      sky: [180, 137],
      land: [124, 231],
      soil: [94, 137],
    },
  },
};

export const LIGHT_MAP: MapColours = {
  foregrounds: {
    ...{ earth: 241, wood: 94, stone: 236, foliage: 22, pipe: 23, water: 19, magic: 90 },
    ...{ heat: 130, treasure: 94, hero: 16, friend: 125, enemy: 160 },
    ...{ text: 16, faint: 243, key: 19, danger: 160, good: 22 },
    ...{ walker: 130, turtle: 22, spiky: 126, spooky: 56, artillery: 24 },
  },
  plates: { hero: [16, 231], warning: [160, 231] },
  surfaces: {
    floor: [194, 108],
    earth: [194, 248],
    boards: [230, 180],
    wall: [249, 249, 250],
    brick: [180, 130],
    pit: [111, 68],
    ice: [159, 74],
    cloud: [231, 248],
    mark: [224, 167],
    wood: [187, 101],
    stone: [252, 240],
    foliage: [114, 71],
    pipe: [116, 23],
    water: [153, 19],
    magic: [225, 90],
    heat: [209, 160, 215],
    treasure: [220, 94],
    hero: [252, 240],
    friend: [225, 125],
    enemy: [217, 160],
    sky: [153, 67],
    land: [114, 28],
    soil: [180, 137],
  },
  byPlace: {
    meadow: {},
    caves: {
      floor: [254, 138],
      wall: [109, 66, 145],
      sky: [252, 66],
      land: [109, 66],
      soil: [109, 66],
    },
    ice: {
      floor: [231, 110],
      wall: [110, 67, 146],
      sky: [146, 61],
      land: [195, 67],
      soil: [152, 67],
    },
    sky: {
      floor: [230, 144],
      wall: [222, 137, 223],
      pit: [117, 74],
      sky: [117, 25],
      land: [231, 110],
      soil: [117, 25],
    },
    "ghost-house": {
      floor: [189, 140],
      boards: [189, 140],
      wall: [140, 97, 139],
      sky: [146, 60],
      land: [140, 97],
      soil: [140, 97],
    },
    castle: {
      floor: [255, 138],
      wall: [246, 246, 248],
      sky: [217, 131],
      land: [248, 242],
      soil: [209, 160],
    },
    home: {
      floor: [230, 180],
      wall: [181, 138],
      sky: [216, 130],
      land: [182, 133],
      soil: [186, 101],
    },
    shop: {
      floor: [230, 180],
      wall: [180, 94, 179],
      sky: [230, 180],
      land: [203, 231],
      soil: [180, 137],
    },
  },
};
