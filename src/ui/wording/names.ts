import type { Direction } from "../../engine/geometry";
import type { Appearance } from "../../game/appearance";
import type { Content } from "../../game/content/content";
import { printable } from "../../support/user-text";

export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = {
  n: "north",
  ne: "north-east",
  e: "east",
  se: "south-east",
  s: "south",
  sw: "south-west",
  w: "west",
  nw: "north-west",
};

/** The fields of an appearance that it takes to name a thing in a sentence. */
export type Named = Pick<
  Appearance,
  "name" | "shortName" | "verb" | "usage" | "pronoun" | "isUncountable" | "isPlain"
>;

/** Looks up a kind's name. A cause that is no kind, such as "fall", is its own name. */
export function named(kind: string, content: Content): Named {
  return content.findKind(kind)?.prototype.appearance ?? { name: printable(kind) };
}

/**
 * The game's sentences are written about Mario. This puts in the name of the hero who is played,
 * except inside quotes.
 */
export function withHeroName(text: string, { hero }: Content): string {
  const { name } = hero.prototype.appearance;
  if (name === "Mario") return text;
  return text.replace(/"[^"]*"|\bMario\b/g, (found) => (found === "Mario" ? name : found));
}

/** Adds the definite article: "the Goomba", but "Bowser". */
export const the = ({ name, pronoun }: Named): string => (pronoun ? name : `the ${name}`);

/** Adds the indefinite article: "a Goomba", but "Bowser" and "lava". */
export function a({ name, pronoun, isUncountable }: Named): string {
  if (pronoun ?? isUncountable) return name;
  return `${/^[aeiou]/i.test(name) ? "an" : "a"} ${name}`;
}

export const The = (thing: Named): string => capitalised(the(thing));

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** Gives the plural of a name: "Spinies", "piles of bones", but "Dry Bones". */
export function plural(name: string): string {
  const [head = "", ...rest] = name.split(/(?= of )/);
  if (/(?:ss|x|ch|sh)$/.test(head)) return [`${head}es`, ...rest].join("");
  return [head.replace(/(?<=[^aeiou])y$/, "ie").replace(/s?$/, "s"), ...rest].join("");
}

export const percent = (chance: number): string => `${Number((chance * 100).toFixed(1))}%`;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function waterGain(water: string, gain: number): string {
  return `+${gain} ${water === "health" ? "HP" : "damage"}`;
}
