import { DIRECTIONS, type Direction } from "../../engine/geometry";
import type { Place } from "../colour/places";
import type { Role } from "../colour/themes";
import { FAMILY_ART, MEDAL } from "./art/badges";
import { BOSSES } from "./art/bosses";
import { ENEMIES } from "./art/enemies";
import { GOALS } from "./art/goals";
import { GROUNDS } from "./art/grounds";
import { GEAR, HEROES } from "./art/heroes";
import { ITEMS } from "./art/items";
import { WALLS } from "./art/scenery";
import { tag } from "./font";
import { COLOURS, dyed, type SpritePalette } from "./palette";
import { art, BLANK, mirrored, stacked, swapped, turned, type Sprite } from "./sprite";
import type { Figure } from "./tile";
import { TRAIT_LOOKS } from "./traits";

type SpriteTexts = Readonly<Record<string, string>>;
const SPRITE_TEXTS: readonly SpriteTexts[] = [HEROES, ENEMIES, BOSSES, ITEMS, GROUNDS, GOALS];

const textIn = (texts: SpriteTexts, name: string): string | undefined =>
  Object.hasOwn(texts, name) ? texts[name] : undefined;

/** The picture of a kind, or of a kind in a state, as "boo:hiding". */
function drawingOf(name: string, place: Place): Sprite | undefined {
  // Dirt is the bare floor, which lies under every ground.
  if (name === "dirt") return BLANK;
  if (name === "wall") return art(WALLS[place]);
  for (const { face, emblems } of Object.values(FAMILY_ART)) {
    const emblem = textIn(emblems, name);
    if (emblem) return stacked(swapped(art(MEDAL.blank), { V: face }), art(emblem), 4, 4);
  }
  const text = SPRITE_TEXTS.map((texts) => textIn(texts, name)).find(Boolean);
  return text === undefined ? undefined : art(text);
}

/** Whether a kind has a picture; with a state, whether it has one of its own for that state. */
export const hasSprite = (kind: string, state?: string): boolean =>
  drawingOf(state === undefined ? kind : `${kind}:${state}`, "meadow") !== undefined;

/** The letters of a hero's clothes, which power-ups change. */
type Outfit = readonly [shirt: string, brim: string, overalls: string];
const OUTFITS = new Map<string, Outfit>([
  ["mario", ["r", "R", "b"]],
  ["luigi", ["g", "G", "B"]],
  ["wario", ["y", "Y", "V"]],
]);

export const isHero = ({ kind }: Figure): boolean => OUTFITS.has(kind);

/** His overalls take his own colour, so that he is still known by it. */
const inSuit = (
  hero: Sprite,
  [shirt, brim, overalls]: Outfit,
  light: string,
  dark: string,
): Sprite => swapped(hero, { [shirt]: light, [brim]: dark, [overalls]: shirt, w: shirt });

const astride = (hero: Sprite, mount: string): Sprite =>
  stacked(stacked(BLANK, hero.slice(1, 12), -2, 0), art(mount));

/** In the order in which they are put on, since classic's Mario can have several. */
const POWER_UPS: Readonly<Record<string, (hero: Sprite, outfit: Outfit) => Sprite>> = {
  fiery: (hero, outfit) => inSuit(hero, outfit, "w", "o"),
  icy: (hero, outfit) => inSuit(hero, outfit, "a", "b"),
  caped: (hero) => stacked(art(GEAR.cape), hero),
  riding: (hero) => astride(hero, GEAR.mount),
  "ready-to-spit": (hero) => astride(hero, GEAR.fullMount),
  invincible: (hero, [shirt, brim, overalls]) =>
    stacked(
      swapped(hero, { [shirt]: "y", [brim]: "P", [overalls]: "v", f: "c" }),
      swapped(art(GEAR.sparkles), { w: "o" }),
    ),
};

/** These are drawn heading east, and turn with their heading. */
const TURNING = new Set(["conveyor", "bullet-bill"]);

function faced(sprite: Sprite, facing: Direction): Sprite {
  if (facing.endsWith("w")) return mirrored(sprite);
  return facing.endsWith("e") ? sprite : turned(sprite, (DIRECTIONS.indexOf(facing) / 2 + 3) % 4);
}

/** A figure in its states. A kind that nobody has drawn is a question mark, so that play goes on. */
export function spriteOf(figure: Figure, place: Place): Sprite {
  const { kind, states = [], facing, own } = figure;
  let sprite =
    own?.sprite ??
    [...states.map((state) => `${kind}:${state}`), kind]
      .map((name) => drawingOf(name, place))
      .find(Boolean) ??
    stacked(BLANK, tag("?", "w", "k"), 5, 4);
  const outfit = OUTFITS.get(kind);
  for (const [state, putOn] of Object.entries(POWER_UPS))
    if (outfit && states.includes(state)) sprite = putOn(sprite, outfit);
  for (const [state, draw] of TRAIT_LOOKS) if (states.includes(state)) sprite = draw(sprite);
  if (states.includes("captive")) sprite = stacked(sprite, art(GEAR.handcuffs));
  return facing && TURNING.has(kind) ? faced(sprite, facing) : sprite;
}

/** The palette's letter for each role. */
export const HUES: Readonly<Record<Role, keyof typeof COLOURS>> = {
  ...{ text: "w", faint: "s", key: "a", danger: "r", good: "l" },
  ...{ walker: "o", turtle: "g", spiky: "p", spooky: "v", artillery: "a" },
  ...{ earth: "t", wood: "n", stone: "s", foliage: "g", pipe: "a", water: "b" },
  ...{ magic: "v", heat: "o", treasure: "y", hero: "W", friend: "p", enemy: "r" },
};
const SPARE_HUES = ["v", "a", "P", "o", "b", "l"] as const;

/** The colours of a figure: an own kind that borrows its model's sprite is dyed. */
export function coloursOf({ own }: Figure, palette: SpritePalette): SpritePalette {
  if (!own || own.sprite) return palette;
  const spare = SPARE_HUES[(own.glyph.codePointAt(0) ?? 0) % SPARE_HUES.length] ?? "v";
  return dyed(palette, COLOURS[own.tone ? HUES[own.tone] : spare]);
}
