import type { Direction } from "../engine/geometry";
import { appearanceOf } from "../game/kinds";
import { printable } from "../support/user-text";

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

export function nameOf(kind: string): string {
  return appearanceOf(kind)?.name ?? printable(kind);
}

/** "the Goomba", but "Bowser". */
export function the(kind: string): string {
  return appearanceOf(kind)?.isNamed ? nameOf(kind) : `the ${nameOf(kind)}`;
}

/** "a Goomba", but "Bowser". */
export function a(kind: string): string {
  const name = nameOf(kind);
  if (appearanceOf(kind)?.isNamed) return name;
  return `${/^[aeiou]/i.test(name) ? "an" : "a"} ${name}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
