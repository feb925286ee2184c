import type { Direction } from "../../../../engine/geometry";
import { HERO_FACES } from "../../art/emoji";

/** The adventure's map writes these signs beside a glyph. */
export const SIGNS = {
  hurt: "!",
  corners: "}",
  falls: ")",
  marked: "x",
  asleep: "z",
  resting: "~",
} as const;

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

/** Explains the signs for the help page. */
export function signHelp(hasEmoji: boolean): string[] {
  const { hurt, marked, asleep, resting } = SIGNS;
  const hero = hasEmoji ? HERO_FACES.hurt : `m${hurt}`;
  const warnings = [
    `${hurt}   a step or a leap to here hurts; ${hero} means that waiting does`,
    `${SIGNS.corners}   going here corners Mario: it is safe, but then every choice hurts`,
    `g${SIGNS.falls}  in a preview, this one would fall`,
    `${marked}   marked: a strike, a blast or a bullet is coming; look tells when`,
  ];
  if (hasEmoji) {
    return [
      "On the map, signs tell more. Where one must be seen, a picture becomes a letter:",
      ...warnings,
      `${HERO_FACES.marked}  Mario's own tile is marked`,
      "An enemy that is awake stands on a plate, and the side panel has its next move.",
    ];
  }
  return [
    "On the map, a tile is two columns wide, and signs tell more:",
    ...warnings,
    `g${asleep}  asleep until Mario is near`,
    `T${resting}  resting or reloading: it will not act next`,
    "o2  the turns until a bomb goes off, or a shell wakes; 1 is after this move",
    `b${HEADINGS.w}  the way that a bullet flies`,
    "F:  what lies under it: here a pit",
  ];
}
