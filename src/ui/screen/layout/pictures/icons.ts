import type { Content } from "../../../../game/content/content";
import type { Kind } from "../../../../game/content/kind";
import { TRAIT_NAMES } from "../../../../game/traits";
import type { MenuEntry } from "../../../../playthrough/menu-entry";
import type { Playthrough } from "../../../../playthrough/playthrough";
import { widthOf } from "../../../../support/cells";
import { lookOfKind } from "../../../sprites/board";
import { iconOf, type TilePicture } from "../../../sprites/tile";
import { SHIELD_HELP, SIGN_HELP, TRAIT_HELP } from "../../../wording/descriptions/signs";
import { UNDER_PICTURE, type Grid } from "../../paint/grid";
import { placeOf } from "../map/place";

// A picture within text is written as two private-use characters, which take its two columns while
// the text is measured and wrapped. The first says which picture it is.
const FIRST_CODE = 0xf0000;
const SECOND_COLUMN = "\u{ffffd}";
const standIn = (index: number): string => String.fromCodePoint(FIRST_CODE + index) + SECOND_COLUMN;

type Look = Omit<TilePicture, "place">;
const GOOMBA = { kind: "goomba" };
const SIGNS: readonly (readonly [Look, string])[] = [
  [{ overlays: ["hurts"] }, "a step or a leap to here hurts; on Mario, waiting does"],
  [{ overlays: ["corners"] }, SIGN_HELP.corners],
  [{ overlays: ["blocked"] }, SIGN_HELP.blocked],
  [
    { actor: GOOMBA, overlays: ["falls"] },
    "a cherry bomb will hit this one; in a preview, it would fall",
  ],
  [{ overlays: ["marked"] }, SIGN_HELP.marked],
  [{ actor: GOOMBA, overlays: ["asleep"] }, SIGN_HELP.asleep],
  [{ actor: GOOMBA, overlays: ["resting"] }, SIGN_HELP.resting],
  [{ actor: { kind: "bob-omb", states: ["lit"] }, timer: 2 }, SIGN_HELP.timer],
  [{ actor: { kind: "bullet-bill", facing: "w" }, heading: "w" }, "the way that it flies"],
  [{ actor: { kind: "boom-boom", states: ["open"] }, overlays: ["dazed"] }, "open to a hit"],
  ...TRAIT_NAMES.map((trait): [Look, string] => [
    { actor: { ...GOOMBA, states: [trait] } },
    TRAIT_HELP[trait],
  ]),
  [{ actor: { ...GOOMBA, states: ["shielded"] } }, SHIELD_HELP],
];

export const standInFor = (kind: string, { kinds }: Content): string =>
  standIn(SIGNS.length + kinds.findIndex(({ id }) => id === kind));

/** Explains the signs on pictures, for the help page. */
export const pictureSignHelp = (): string[] => [
  "On the map, signs tell more:",
  ...SIGNS.map(([, meaning], index) => `${standIn(index)}  ${meaning}`),
];

/** Puts a sprite in place of the letter in a short label such as "shove g", if there is room. */
export function withIcon(
  label: string,
  { offer }: MenuEntry,
  content: Content,
  room: number,
): string {
  if (!("target" in offer) || !offer.target || widthOf(label) >= room) return label;
  const { glyph, name } = offer.target;
  const alike = content.kinds.filter(({ prototype }) => prototype.appearance.glyph === glyph);
  const kind = alike.find(({ prototype }) => prototype.appearance.name === name) ?? alike[0];
  const [, verb, letter, rest] = /^(\w+ )(.)([ :].*|)$/u.exec(label) ?? [];
  return kind && letter === glyph ? `${verb}${standInFor(kind.id, content)}${rest}` : label;
}

const indexOf = (text: string): number => (text.codePointAt(0) ?? 0) - FIRST_CODE;
const kindOf = (text: string, { kinds }: Content): Kind | undefined =>
  kinds[indexOf(text) - SIGNS.length];

/** Matches one stand-in. */
export const STAND_IN = /[\u{f0000}-\u{ffffc}]\u{ffffd}/u;

export function lookOfStandIn(text: string, content: Content): Look | undefined {
  const kind = kindOf(text, content);
  return kind ? lookOfKind(kind, content) : SIGNS[indexOf(text)]?.[0];
}

/** Replaces each stand-in by its picture, or by its letter if the screen has no pictures by now. */
export function placeIcons(grid: Grid, game: Playthrough, hasPictures: boolean): void {
  const { content } = game;
  const place = placeOf(game);
  const { texts, width } = grid;
  for (const y of [...grid.rowsOfUncertainWidth]) {
    for (let x = 0, cell = y * width; x < width; x++, cell++) {
      const text = texts[cell] ?? "";
      if (indexOf(text) < 0 || text === UNDER_PICTURE) continue;
      const look = lookOfStandIn(text, content);
      if (look && hasPictures && texts[cell + 1] === SECOND_COLUMN)
        grid.place({ x, y, width: 2, height: 1, tile: iconOf({ place, ...look }) });
      else texts[cell] = kindOf(text, content)?.prototype.appearance.glyph ?? " ";
    }
    grid.measureRowAgain(y);
  }
}
