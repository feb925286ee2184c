import type { EnemyFamily } from "../../../game/appearance";
import { Status } from "../../../game/status";
import type { TraitName } from "../../../game/traits";
import type { Visible } from "../../../playthrough/tile-view";

/**
 * A figure fills a large tile, all but the last column, which is kept for signs. Each "@" stands
 * for the thing's own glyph.
 */
export type TextFigure = readonly [top: string, bottom: string];

/** Whoever a shield protects shows this row. Its bearer does not, since he can be hit. */
export const SHIELD = "[+]";
/** A bred enemy that the goal does not ask for is drawn thinly. */
const EXTRA = ". .";

const FAMILIES: Readonly<Record<EnemyFamily, TextFigure>> = {
  walker: ["/@\\", '"-"'],
  turtle: ["_@_", "\\=/"],
  spiky: ["^^^", "<@>"],
  spooky: ["{@}", "~~~"],
  artillery: ["|@|", "*=*"],
};

/** A kind that plays unlike the rest of its family has a figure of its own. */
const KINDS = new Map<string, TextFigure>([
  ["bully", ["Y@Y", "(_)"]],
  ["monty-mole", ["(@)", "mmm"]],
  ["penguin", ["(@>", "/_\\"]],
  ["buzzy-beetle", ["/@\\", "==="]],
  ["flying-koopa", [")@(", "\\=/"]],
  ["hammer-bro", ["_@T", "\\=/"]],
  ["lakitu", ["_@_", "(~)"]],
  ["shield-guy", ["(@]", "/_]"]],
  ["chain-chomp", ["(@<", "ooo"]],
  ["piranha-plant", ["\\@/", "_|_"]],
  ["podoboo", [")^(", "(@)"]],
  ["thwomp", ["[@]", "vvv"]],
  ["fuzzy", ["*@*", "***"]],
  ["fire-bar", ["\\|/", "-@-"]],
  ["dry-bones", ["{@}", "x-x"]],
  ["magikoopa", ["/^*", "/@\\"]],
  ["fishin-boo", ["{@7", "~~j"]],
  ["thief", ["-@$", "/ >"]],
  ["bob-omb", [" ,*", "(@)"]],
  ["bullet-bill", ["___", "=@="]],
  ["nest", ["o@o", "\\_/"]],
  ["snifit", ["(@=", "/_\\"]],
  ["cherry-bomb", [" ,'", "(@)"]],
  ["red-coin", ["RED", "(@)"]],
  ["rising-lava", ["^ ^", "~@~"]],
  ["incoming", ["vvv", " v "]],
]);

/** A trait matters more than a kind, so its figure replaces the kind's. */
const TRAITS: Readonly<Record<TraitName, TextFigure>> = {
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
} as const satisfies Record<string, TextFigure>;

/** A conveyor's glyph may be a letter, and a tile full of letters looks like an enemy. */
const BELTS = new Map<string, { figure: TextFigure; arrow: string }>([
  ["}", { figure: ["-->", "-->"], arrow: ">" }],
  ["{", { figure: ["<--", "<--"], arrow: "<" }],
  ["A", { figure: ["^ ^", "| |"], arrow: "^" }],
  ["J", { figure: ["| |", "v v"], arrow: "v" }],
]);

/** Gives the arrows of a conveyor on a large tile: a figure, and one to stand beside a rider. */
export const beltOf = (ground: Visible): { figure: TextFigure; arrow: string } | undefined =>
  ground.kind === "conveyor" ? BELTS.get(ground.appearance.glyph) : undefined;

/** Chooses the figure of an actor or an item. A kind needs none of its own. */
export function figureOf(thing: Visible): TextFigure {
  const { tone, family, trait } = thing.appearance;
  if (trait) return TRAITS[trait];
  const own = KINDS.get(thing.kind);
  if (own) return own;
  if (thing.hasCapability(Status.Boss)) return FIGURES.boss;
  if (thing.hasCapability(Status.Hostile)) return FAMILIES[family ?? "walker"];
  return tone === "hero" || tone === "friend" ? FIGURES.person : FIGURES.item;
}

/** Replaces the row that does not hold the glyph. */
const withRow = ([top, bottom]: TextFigure, row: string): TextFigure =>
  top.includes("@") ? [top, row] : [row, bottom];

export const shieldedFigure = (figure: TextFigure): TextFigure => withRow(figure, SHIELD);

export const extraFigure = (figure: TextFigure): TextFigure => withRow(figure, EXTRA);
