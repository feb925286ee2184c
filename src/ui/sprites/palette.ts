import type { Place } from "../colour/places";

/** A colour for each letter, as 0xRRGGBB. */
export type SpritePalette = Readonly<Record<string, number>>;

const OUTLINE = 0x1a1423;

/** A capital is mostly the darker shade of its small letter. */
export const COLOURS = {
  k: OUTLINE,
  ...{ w: 0xffffff, W: 0xc9cede, s: 0x8b93ad, S: 0x585e7c, D: 0x34354d },
  ...{ r: 0xe5322d, R: 0x9c1c2b, L: 0xc42d10, o: 0xf58a1f, O: 0xc2531a, y: 0xffd93b, Y: 0xd99a1b },
  ...{ c: 0xfff0c0, f: 0xffc48f, F: 0xe8925f, t: 0xdba563, n: 0xa8622d, u: 0x77502f, N: 0x58301a },
  ...{ l: 0xa8e85a, g: 0x35b83f, G: 0x1a7034 },
  ...{ A: 0xe0f7ff, I: 0x9adcf5, a: 0x62c4f0, b: 0x2f66e8, B: 0x22389b },
  ...{ p: 0xff9cc8, P: 0xd8418c, v: 0xa55fe6, V: 0x592d91 },
  // The white and the pupil of an eye have letters of their own, so that sleep can close it.
  ...{ e: 0xffffff, i: OUTLINE },
} as const satisfies SpritePalette;

type Three = readonly [number, number, number];

/** The digits are the colours that change from place to place. */
function scenery(
  floor: Three,
  paving: number,
  wall: Three,
  pit: readonly [depth: number, bank: number],
): SpritePalette {
  const digits = [...floor, ...wall, ...pit, paving].map((colour, at) => [at + 1, colour] as const);
  return { ...COLOURS, ...Object.fromEntries(digits) };
}

/**
 * 1 to 3 are a floor, its shade and its light; 4 to 6 a wall from light to dark; 7 and 8 a pit and
 * its bank; 9 is paving. Every floor is of middling brightness, so that a Bob-omb and a Boo both show.
 */
const SCENERY = {
  meadow: [
    [0x7cb869, 0x68a458, 0x94c97e],
    0xb9bd94,
    [0x9a8468, 0x6f5a48, 0x3d2f2b],
    [0x120e18, 0x6b4528],
  ],
  caves: [
    [0x94867c, 0x7f726b, 0xa89b8f],
    0xa5a3a0,
    [0x3f7086, 0x2b4c63, 0x172838],
    [0x0c0a12, 0x51443f],
  ],
  ice: [
    [0xc3cbdc, 0xadb7ce, 0xdae0ec],
    0xb3b0bd,
    [0x5590d6, 0x3563b0, 0x1d3370],
    [0x0b1028, 0x566a9c],
  ],
  sky: [
    [0x9ccdb0, 0x86b99e, 0xb6dec4],
    0xcfc9c0,
    [0x9d8fc4, 0x7a6ba6, 0x574a82],
    [0x161a40, 0x8a6238],
  ],
  "ghost-house": [
    [0x8a7f9e, 0x776c8c, 0x9c92ae],
    0x9a8884,
    [0x5c3a6e, 0x402852, 0x21142e],
    [0x0a0710, 0x483c5a],
  ],
  castle: [
    [0x8f8b90, 0x7b767e, 0xa39fa3],
    0xa89488,
    [0x585a70, 0x3a3b50, 0x1f1e2e],
    [0x0e0a10, 0x4c4650],
  ],
  home: [
    [0xb0b46c, 0x9ba05c, 0xc6c784],
    0xcdb894,
    [0xb06e88, 0x824a6c, 0x452644],
    [0x160e1c, 0x6b4528],
  ],
  shop: [
    [0xcfa878, 0xbb9364, 0xdebc90],
    0xc49a80,
    [0xe86a5c, 0xb8302f, 0x58301a],
    [0x160e12, 0x6b4528],
  ],
} as const satisfies Record<Place, Parameters<typeof scenery>>;

export function paletteOf(place: Place): SpritePalette {
  const colours: Readonly<Parameters<typeof scenery>> = SCENERY[place];
  return scenery(...colours);
}

export const channelsOf = (colour: number): Three => [
  colour >> 16,
  (colour >> 8) & 255,
  colour & 255,
];

/** Goes a share of the way, from 0 to 1, from one colour to another. */
export function mix(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** From 0 for black to 1 for white. */
export function brightnessOf(colour: number): number {
  const [red, green, blue] = channelsOf(colour);
  return (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
}

/** Turns every colour into a shade of one hue. Outlines and eyes stay, since they make the face. */
export function dyed(palette: SpritePalette, hue: number): SpritePalette {
  const shadeOf = (brightness: number): number =>
    brightness < 0.55
      ? mix(OUTLINE, hue, 0.25 + (brightness / 0.55) * 0.75)
      : mix(hue, COLOURS.w, (brightness - 0.55) * 1.6);
  return Object.fromEntries(
    Object.entries(palette).map(([letter, colour]) => [
      letter,
      "kei".includes(letter) ? colour : shadeOf(brightnessOf(colour)),
    ]),
  );
}
