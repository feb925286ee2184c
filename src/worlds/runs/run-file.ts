import * as v from "valibot";
import type { Size } from "../../engine/geometry";
import { LIMITS } from "../../support/limits";
import { A_FLAG, A_WORD, aList, aText, oneOf } from "../../support/toml/schemas";
import type { RunContent } from "../levels/read-run-file";
import {
  AnyTable,
  Glyphs,
  HEAD,
  MapText,
  Name,
  Names,
  oneOrMore,
  table,
  WholeNumber,
} from "../levels/schemas";

/** The size of a room. Six rooms lie between the strip where Mario starts and that of the exits. */
export const ROOM: Size = { width: 6, height: 5 };
/** The size of a level, which a screen of 80 by 24 shows without scrolling. */
export const LEVEL: Size = { width: 24, height: 11 };

/** In a piece, this glyph marks a tile where a key, a prize or a badge may lie. */
export const SPOT = "?";
export const EXIT = "E";

// A generated level uses these glyphs for its exits, prize and badges, so a run may not define them.
export const EXITS = ["1", "2"];
export const PRIZE = "3";
export const BADGES = ["4", "5", "6"];

const Piece = table({
  name: v.optional(Name, "Unnamed piece"),
  role: v.optional(oneOf(["room", "arena", "shop"]), "room"),
  /** The ids of the worlds that use the piece. With an empty list, all worlds do. */
  worlds: Names,
  weight: v.optional(WholeNumber, 10),
  /** The kind of enemy that this room introduces. */
  meets: v.optional(A_WORD),
  /** Each digit of the map stands for one of some glyphs, the same one wherever it is. */
  "one-of": v.optional(
    v.record(
      v.pipe(v.string(), v.regex(/^[1-9]$/, "is no digit from 1 to 9")),
      Glyphs,
      `must be a table, such as { 1 = "gK" }`,
    ),
    {},
  ),
  map: MapText,
});

const Level = table({
  goals: v.optional(
    oneOrMore(oneOf(["flag", "key", "keys", "sweep", "boss", "escort"]), LIMITS.pile),
    ["flag"],
  ),
  enemies: v.optional(WholeNumber, 0),
  /** The kinds of enemy that this level introduces. */
  meets: Names,
  clock: v.optional(WholeNumber),
});

const World = v.pipe(
  table({
    id: v.optional(A_WORD),
    name: Name,
    /** The screen shows this text during the world's first level. */
    intro: v.optional(aText(LIMITS.textLength)),
    /** Whether the player chooses between this world and the one before it. */
    instead: v.optional(A_FLAG, false),
    /** The glyph that replaces dirt in this world's levels. */
    ground: v.optional(v.pipe(Glyphs, v.regex(/^.$/u, "must be one glyph")), "."),
    /** The glyphs that may fill the spare row between two rooms. */
    fill: v.optional(Glyphs, "."),
    /** The enemies that join a room with too few. By default, a room gets more of its own. */
    roamers: v.optional(Glyphs),
    levels: oneOrMore(Level, LIMITS.runLevels),
    shop: v.optional(A_FLAG, false),
  }),
  v.transform((world) => ({ ...world, id: world.id ?? world.name.toLowerCase() })),
);

const Shop = table({
  name: v.optional(Name, "Toad's House"),
  wares: v.optional(WholeNumber, 2),
  prices: v.optional(
    v.record(v.string(), WholeNumber, "must be a table, such as { feather = 20 }"),
    {},
  ),
  badges: v.optional(WholeNumber, 2),
  "badge-price": v.optional(WholeNumber, 70),
  "badge-pool": v.optional(aList(A_WORD, LIMITS.pile)),
});

const PrizeTable = v.pipe(
  table({
    label: Name,
    items: oneOrMore(A_WORD, LIMITS.pile),
    danger: v.optional(Name),
    enemies: v.optional(WholeNumber, 0),
  }),
  v.transform((prize) => ({ ...prize, danger: prize.danger ?? defaultDanger(prize.enemies) })),
);

const defaultDanger = (enemies: number): string =>
  enemies === 0 ? "calm" : `+${enemies} ${enemies === 1 ? "enemy" : "enemies"}`;

const Rank = table({
  about: Name,
  enemies: v.optional(WholeNumber, 0),
  haste: v.optional(WholeNumber, 0),
  markup: v.optional(WholeNumber, 0),
  rules: AnyTable,
});

export const RunFile = table({
  ...HEAD,
  shop: v.optional(Shop, {}),
  prize: v.optional(aList(PrizeTable, LIMITS.pile), []),
  /** Each rank adds its handicap to those of the ranks before it. */
  rank: v.optional(oneOrMore(Rank, LIMITS.runWorlds), [{ about: "no handicap" }]),
  world: oneOrMore(World, LIMITS.runWorlds),
  piece: oneOrMore(Piece, LIMITS.pieces),
});

type Parsed = v.InferOutput<typeof RunFile>;
export type RunWorld = Parsed["world"][number];
export type RunLevel = RunWorld["levels"][number];
export type LevelGoal = RunLevel["goals"][number];
export type Prize = Parsed["prize"][number];
export type DrawnPiece = Parsed["piece"][number] & {
  readonly rows: readonly (readonly string[])[];
};

/** A run's file as it was read: its worlds, numbers and pieces. */
export interface Run extends Omit<Parsed, "piece">, RunContent {
  readonly pieces: readonly DrawnPiece[];
}

/** The pieces of one role that a world can draw. */
export const piecesOf = (
  { pieces }: Run,
  { id }: RunWorld,
  role: DrawnPiece["role"],
): DrawnPiece[] =>
  pieces.filter(
    (piece) =>
      piece.role === role &&
      piece.weight > 0 &&
      (piece.worlds.length === 0 || piece.worlds.includes(id)),
  );

/** The path of a level's table in the run's file. */
export const pathOfLevel = (run: Run, world: RunWorld, level: RunLevel): (string | number)[] => [
  "world",
  run.world.indexOf(world),
  "levels",
  world.levels.indexOf(level),
];
