import { Palette } from "../../src/ui/colour/palette";
import { THEMES } from "../../src/ui/colour/themes";
import { decodeKeys } from "../../src/ui/screen/keys/key-decoder";
import { Keymap } from "../../src/ui/screen/keys/keymap";
import { openGame } from "../../src/ui/screen/modes/open-game";
import { SixelPainter } from "../../src/ui/screen/paint/sixel-painter";
import { Screen } from "../../src/ui/screen/screen";
import { DEFAULT_SETTINGS } from "../../src/ui/settings/settings";

export const USUAL = { width: 80, height: 24 };
/** Here a room has no space for large tiles, so that a row of the map is a row of text. */
export const NARROW = { width: 75, height: 24 };

export const rowsOf = ({ width, height, texts }) =>
  Array.from({ length: height }, (_, y) =>
    texts
      .slice(y * width, (y + 1) * width)
      .join("")
      .trimEnd(),
  );

export const styleOf = ({ theme = "default", keymap = new Keymap(), tiles } = {}) => ({
  palette: new Palette(THEMES[theme], 2),
  keymap,
  tiles,
});

/**
 * The full screen without a terminal. Given the size of a `cell` in pixels, it has pictures. Its
 * clock stands still unless `msPerReading` is given, so one tick does all the background work.
 */
export function screenOf(
  game,
  {
    size = USUAL,
    theme = "default",
    keymap = new Keymap(),
    confirmsHarm = true,
    isAnimated = true,
    tiles,
    cell,
    coach,
    msPerReading = 0,
    settings: others = {},
  } = {},
) {
  const settings = {
    ...DEFAULT_SETTINGS,
    ...others,
    animation: isAnimated,
    confirm: confirmsHarm,
    tiles,
  };
  const plan = { keymap, settings, notices: [], coach, nextGame: () => game };
  let now = 0;
  const screen = new Screen(
    openGame(game, plan),
    size,
    { ...styleOf({ theme, keymap, tiles }), allowsPictures: cell !== undefined },
    isAnimated,
    () => (now += msPerReading),
  );
  if (cell) screen.usePictures(new SixelPainter(cell));
  /** Lets fake time go by. */
  const pass = (ms) => {
    const end = now + ms;
    if (screen.keyWait <= ms) {
      now += screen.keyWait;
      screen.releaseKey();
    }
    now = end;
  };
  /** A text is one read from the terminal, and a number is so many milliseconds. */
  const timed = (...steps) => {
    for (const step of steps) {
      if (typeof step === "number") pass(step);
      else screen.take(decodeKeys(step).inputs);
    }
  };
  const text = () => {
    screen.render();
    return rowsOf(screen.shown.grid).join("\n");
  };
  /** Each argument is one read, with a long pause after it. */
  const type = (...reads) => {
    for (const read of reads) timed(read, 2000);
    return text();
  };
  const settle = () => {
    while (screen.delay !== undefined) screen.tick();
    return text();
  };
  return { screen, text, type, timed, settle };
}

/** Each screen from a key on, as the timer would bring them, and how long they took. */
export function filmOf({ screen, timed, text }, keys) {
  text();
  timed(keys);
  const frames = [text()];
  let ms = 0;
  for (let delay; (delay = screen.delay) !== undefined; ms += delay) {
    timed(delay);
    screen.tick();
    frames.push(text());
  }
  return { frames, ms };
}

export function placeOf(words, text) {
  const rows = text.split("\n");
  const y = rows.findIndex((row) => row.includes(words));
  return { x: rows[y].indexOf(words), y };
}

export const click = ({ x, y }) => `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;
export const hover = ({ x, y }) => `\x1b[<35;${x + 1};${y + 1}M`;
