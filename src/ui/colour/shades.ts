// A terminal's colours from 16 on are a cube of six steps in red, green and blue, and then greys.
const CUBE = 16;
const GREYS = 232;
const BLACK = 16;
const WHITE = 231;

type Steps = readonly [red: number, green: number, blue: number];

function stepsOf(colour: number): Steps {
  const place = colour - CUBE;
  return [Math.floor(place / 36), Math.floor(place / 6) % 6, place % 6];
}

const colourOf = (steps: readonly number[]): number =>
  CUBE + steps.reduce((place, step) => 6 * place + Math.max(0, Math.min(5, step)), 0);

/** Returns a colour's red, green and blue, each from 0 to 255. */
export const rgbOf = (colour: number): number[] =>
  stepsOf(colour).map((step) =>
    colour >= GREYS ? 8 + 10 * (colour - GREYS) : step && 55 + 40 * step,
  );

function luminance(colour: number): number {
  const [red = 0, green = 0, blue = 0] = rgbOf(colour).map((part) =>
    part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

/** Returns the WCAG contrast ratio, which runs from 1 to 21. */
function contrast(one: number, other: number): number {
  const ratio = luminance(one) / luminance(other);
  return Math.max(ratio, 1 / ratio);
}

function nextShade(colour: number, way: 1 | -1): number {
  if (colour < GREYS) return colourOf(stepsOf(colour).map((step) => step + way));
  const grey = colour + way;
  return grey < GREYS ? BLACK : grey > 255 ? WHITE : grey;
}

/** Lightens or darkens a colour just enough to have the least contrast against another. */
export function withContrast(colour: number, from: number, least: number): number {
  const end = contrast(WHITE, from) > contrast(BLACK, from) ? WHITE : BLACK;
  let shade = colour;
  while (shade !== end && contrast(shade, from) < least)
    shade = nextShade(shade, end === WHITE ? 1 : -1);
  return shade;
}

/** Moves a colour toward a background's end of the scale, until the opposite end reads well on it. */
export function fadedToward(background: number, colour: number): [faded: number, text: number] {
  const text = contrast(WHITE, background) > contrast(BLACK, background) ? WHITE : BLACK;
  return [withContrast(colour, text, 4.5), text];
}

/** Darkens a background if neither black nor white text would have the least contrast on it. */
export const readableBackground = (colour: number, least: number): number =>
  contrast(colour, BLACK) >= least ? colour : withContrast(colour, WHITE, least);

/** Turns greens into blues and reds into oranges, for colour-blind players. */
export function withoutRedOrGreen(colour: number): number {
  if (colour >= GREYS) return colour;
  const [red, green, blue] = stepsOf(colour);
  if (green > red && green > blue) return colourOf([red, green, green + 1]);
  const isRed = red > green && green === blue;
  return isRed ? colourOf([Math.max(2, red), Math.max(green + 1, red >> 1), blue]) : colour;
}
