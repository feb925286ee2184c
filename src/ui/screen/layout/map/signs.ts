import { TRAIT_NAMES, type TraitName } from "../../../../game/traits";
import type { ActorView } from "../../../../playthrough/actor-view";
import { DIRECTION_KEYS } from "../../../../playthrough/keys";
import { SHIELD_HELP, SIGN_HELP, TRAIT_HELP } from "../../../wording/descriptions/signs";
import { HERO_FACES } from "../../art/emoji";

/**
 * The adventure's map writes these signs in a tile's second column. None is the glyph of a kind,
 * which leaves few characters to choose from.
 */
export const SIGNS = {
  hurt: "!",
  corners: ")",
  falls: "\\",
  marked: "]",
  asleep: "'",
  resting: "`",
  shielded: "|",
} as const;

/** A red coin must differ from a coin in more than its colour. */
export const RED_COIN_SIGN = "r";

/** ASCII has no character left for these, so two borrow an opening, and a giant repeats its glyph. */
const TRAIT_SIGNS: Readonly<Record<TraitName, (glyph: string) => string>> = {
  winged: () => "(",
  helmeted: () => "[",
  giant: (glyph) => glyph,
};

/** The sign for what protects an enemy, if anything does. A shield comes before a trait. */
export function protectionSignOf(actor: ActorView): string | undefined {
  const [trait] = actor.traits;
  return actor.isShielded ? SIGNS.shielded : trait && TRAIT_SIGNS[trait](actor.appearance.glyph);
}

/** On plain ground these take the first column, so that the sign closes a pair: "[]", "()". */
export const OPENINGS = { marked: "[", corners: "(" } as const;

/** A heading is the digit of its direction, as in the menu, because every arrow is a kind's glyph. */
export const HEADINGS = DIRECTION_KEYS;

/** Explains the signs for the help page. */
export function signHelp(hasEmoji: boolean): string[] {
  const { hurt, marked, asleep, resting } = SIGNS;
  const hero = hasEmoji ? HERO_FACES.hurt : `m${hurt}`;
  const warnings = [
    `${hurt}   a step or a leap to here hurts; ${hero} means that waiting does`,
    `${OPENINGS.corners}${SIGNS.corners}  ${SIGN_HELP.corners}`,
    `${OPENINGS.corners}${hurt}  ${SIGN_HELP.blocked}`,
    `g${SIGNS.falls}  a cherry bomb will hit this one; in a preview, it would fall`,
    `${OPENINGS.marked}${marked}  ${SIGN_HELP.marked}`,
    ...TRAIT_NAMES.map((trait) => `g${TRAIT_SIGNS[trait]("g")}  ${TRAIT_HELP[trait]}`),
    `g${SIGNS.shielded}  ${SHIELD_HELP}`,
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
    "On the map, an enemy fills its tile with its family's colour. Signs tell more:",
    ...warnings,
    `g${asleep}  ${SIGN_HELP.asleep}`,
    `T${resting}  ${SIGN_HELP.resting}`,
    `o2  ${SIGN_HELP.timer}`,
    `b${HEADINGS.w}  the way that a bullet flies, as on the number pad: here west`,
    "F:  what lies under it: here a pit",
  ];
}
