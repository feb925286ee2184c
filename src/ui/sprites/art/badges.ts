import type { BadgeFamily } from "../../../game/effects";
import { BOMB_EMBLEMS } from "./emblems/bomb";
import { POWER_EMBLEMS } from "./emblems/power";
import { SHELL_EMBLEMS } from "./emblems/shell";
import { SHOVE_EMBLEMS } from "./emblems/shove";
import { STOMP_EMBLEMS } from "./emblems/stomp";

/** A badge is this medal with an emblem on it, and its family's colour for a face. */
export const MEDAL = {
  blank: `
    .....kkkkkk.....
    ...kkyyyyyykk...
    ..kyyVVVVVVyyk..
    .kyVVVVVVVVVVyk.
    .kyVVVVVVVVVVyk.
    kyVVVVVVVVVVVVyk
    kyVVVVVVVVVVVVyk
    kyVVVVVVVVVVVVyk
    kYVVVVVVVVVVVVYk
    kYVVVVVVVVVVVVYk
    kYVVVVVVVVVVVVYk
    .kYVVVVVVVVVVYk.
    .kYVVVVVVVVVVYk.
    ..kYYVVVVVVYYk..
    ...kkYYYYYYkk...
    .....kkkkkk.....`,
};

interface FamilyArt {
  /** The letter that replaces the medal's "V". */
  readonly face: string;
  /** Each is 8 by 8, and goes by its badge's kind. */
  readonly emblems: Readonly<Record<string, string>>;
}

export const FAMILY_ART: Readonly<Record<BadgeFamily, FamilyArt>> = {
  stomp: { face: "R", emblems: STOMP_EMBLEMS },
  shove: { face: "B", emblems: SHOVE_EMBLEMS },
  shell: { face: "G", emblems: SHELL_EMBLEMS },
  bomb: { face: "D", emblems: BOMB_EMBLEMS },
  power: { face: "V", emblems: POWER_EMBLEMS },
};
