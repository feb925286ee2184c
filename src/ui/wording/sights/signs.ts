import type { Direction } from "../../../engine/geometry";

/** What the full screen writes beside a glyph, where there are no dice. */
export const SIGNS = { hurt: "!", marked: "x", asleep: "z", resting: "~" } as const;

export const HEADINGS: Readonly<Record<Direction, string>> = {
  n: "^",
  ne: "/",
  e: ">",
  se: "\\",
  s: "v",
  sw: "/",
  w: "<",
  nw: "\\",
};

const { hurt, marked, asleep, resting } = SIGNS;

export const SIGN_HELP: readonly string[] = [
  "On the map, a tile is two columns wide, and signs tell more:",
  `${hurt}   a step or a leap to here hurts; m${hurt} means that waiting does`,
  `${marked}   marked: a strike, a blast or a bullet is coming; look tells when`,
  `g${asleep}  asleep until Mario is near`,
  `T${resting}  resting or reloading: it will not act next`,
  "o2  the turns until a bomb goes off, or a shell wakes; 1 is after this move",
  `b${HEADINGS.w}  the way that a bullet flies`,
  "F:  what lies under it: here a pit",
];
