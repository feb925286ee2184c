import { CLEAR, TILE } from "../../game/sprite-text";
import type { TraitName } from "../../game/traits";
import { TRAIT_GEAR } from "./art/traits";
import { art, letterAt, spriteFrom, stacked, widthOf, type Sprite } from "./sprite";

/** Heads are not all in the middle, so the helmet goes where the figure's top rows are. */
function withHelmet(enemy: Sprite): Sprite {
  const helmet = art(TRAIT_GEAR.helmet);
  const top = Math.max(
    0,
    enemy.findIndex((row) => /[^.]/.test(row)),
  );
  const columns = Array.from(enemy[top + 1] ?? "").flatMap((it, x) => (it === CLEAR ? [] : x));
  const middle = ((columns[0] ?? 0) + (columns.at(-1) ?? TILE) + 1) >> 1;
  const left = Math.max(0, Math.min(middle - widthOf(helmet) / 2, TILE - widthOf(helmet)));
  return stacked(enemy, helmet, left, Math.max(0, top - 2));
}

const GIANT_SCALE = 1.25;

/** A giant is drawn larger than its tile, which cuts off its sides and its feet. */
function enlarged(enemy: Sprite): Sprite {
  const source = (at: number, centre: number): number =>
    Math.floor(centre + (at + 0.5 - centre) / GIANT_SCALE);
  return spriteFrom(TILE, TILE, (x, y) => letterAt(enemy, source(x, TILE / 2), source(y, 6)));
}

function withPlus(enemy: Sprite): Sprite {
  const plus = art(TRAIT_GEAR.plus);
  return stacked(enemy, plus, 0, TILE - plus.length);
}

type Look = readonly [state: TraitName | "shielded", draw: (enemy: Sprite) => Sprite];

/** How these states change an enemy's sprite, in an order in which a shield hides no trait. */
export const TRAIT_LOOKS: readonly Look[] = [
  ["giant", enlarged],
  ["shielded", (enemy) => stacked(enemy, art(TRAIT_GEAR.bubble))],
  ["giant", withPlus],
  ["winged", (enemy) => stacked(enemy, art(TRAIT_GEAR.wings))],
  ["helmeted", withHelmet],
];
