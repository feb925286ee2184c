import type { EnemyFamily } from "../../../game/appearance";
import { Status } from "../../../game/status";
import type { TraitName } from "../../../game/traits";
import type { Visible } from "../../../playthrough/tile-view";

/**
 * A figure fills a large tile, all but the last column, which is kept for signs. Each "@" stands
 * for the thing's own glyph.
 */
export type Figure = readonly [top: string, bottom: string];

const FAMILIES: Readonly<Record<EnemyFamily, Figure>> = {
  walker: ["/@\\", '"-"'],
  turtle: ["_@_", "\\=/"],
  spiky: ["^^^", "<@>"],
  spooky: ["{@}", "~~~"],
  artillery: ["|@|", "*=*"],
};

/** A trait matters more than a family, so its figure replaces the family's. */
const TRAITS: Readonly<Record<TraitName, Figure>> = {
  winged: [")@(", "/ \\"],
  helmeted: [".=.", "[@]"],
  giant: ["@@@", "@-@"],
};

export const FIGURES = {
  person: ["_@_", "/^\\"],
  boss: ["\\^/", "@@@"],
  item: [".-.", "{@}"],
  /** A ground or a warning repeats its glyph. */
  solid: ["@@@", "@@@"],
  /** A ground that covers areas is drawn more thinly, so that whoever stands on it stands out. */
  sparse: ["@ @", " @ "],
  /** The opening half of a pair of signs stands at the far side from the closing half. */
  edge: ["@  ", "@  "],
} as const satisfies Record<string, Figure>;

/** Chooses the figure of an actor or an item. A kind needs none of its own. */
export function figureOf(thing: Visible): Figure {
  const { tone, family, trait } = thing.appearance;
  if (trait) return TRAITS[trait];
  if (thing.hasCapability(Status.Boss)) return FIGURES.boss;
  if (thing.hasCapability(Status.Hostile)) return FAMILIES[family ?? "walker"];
  return tone === "hero" || tone === "friend" ? FIGURES.person : FIGURES.item;
}
