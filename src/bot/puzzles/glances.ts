import { stepsBetween } from "../../engine/geometry";
import type { View } from "../../playthrough/view";

/** Says how far from a win a board looks. `walk` is the steps to the flag, if the room has one. */
export type Glance = (view: View, walk: number | undefined) => number;

/** How much of a fight is left in an enemy. Any other kind counts as 2. */
const TOUGHNESS: Readonly<Record<string, number>> = {
  ...{ "flying-koopa": 4, koopa: 3, "buzzy-beetle": 3 },
  ...{ "dormant-koopa": 1, "buzzy-shell": 1, "bone-pile": 1 },
};

const stepsToNearest = ({ mario, enemies }: View): number =>
  Math.min(...enemies.map((enemy) => stepsBetween(enemy, mario)));

/** A bold player heads straight for the flag, or else takes any blow that he can land. */
export const bold: Glance = (view, walk) => {
  const blows = view.enemies.reduce((sum, { kind }) => sum + (TOUGHNESS[kind] ?? 2), 0);
  return walk ?? 20 * blows + stepsToNearest(view);
};

/** A wary player also likes defeats, and dislikes biters nearby, marks, and having to rest. */
export const wary: Glance = (view, walk) => {
  const { mario, enemies, leapIn } = view;
  const gaps = enemies.filter(({ reach }) => reach > 0).map((it) => stepsBetween(it, mario));
  const beside = gaps.filter((gap) => gap === 1).length;
  const near = gaps.filter((gap) => gap === 2 || gap === 3).length;
  const marked = view.tileAt(mario).isMarked ? 7 * (1 + beside) : 0;
  const danger = 10 * beside * beside + 3 * near + marked + leapIn * (1 + 3 * near + 7 * beside);
  if (walk !== undefined) return danger + 10 * (walk + enemies.length);
  return danger + 120 * enemies.length + 5 * Math.max(0, stepsToNearest(view) - 2);
};
