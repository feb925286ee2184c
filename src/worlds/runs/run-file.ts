import * as v from "valibot";
import type { Size } from "../../engine/geometry";
import type { Content } from "../../game/content/content";
import { LIMITS } from "../../support/limits";
import {
  A_FLAG,
  A_STRING,
  A_WORD,
  aList,
  aTable,
  aText,
  aWholeNumber,
  oneOf,
  type Schema,
} from "../../support/toml/schemas";
import type { Legend } from "../reading/legend";

/** A room of a field. Six of them lie between the strip where Mario starts and that of the exits. */
export const ROOM: Size = { width: 6, height: 5 };
/** What a screen of 80 by 24 shows without scrolling. */
export const LEVEL: Size = { width: 24, height: 11 };
/** In a piece: where a key, a prize or a badge may lie, where Mario starts, and a way out. */
export const SPOT = "?";
export const START = "m";
export const EXIT = "E";

/** The glyphs that a level's legend gives to what differs from run to run. A run defines none of them. */
export const EXITS = ["1", "2"];
export const PRIZE = "3";
export const BADGES = ["4", "5", "6"];

const Name = v.pipe(aText(LIMITS.nameLength), v.string("must not be empty"));
const Names = v.optional(aList(A_WORD, LIMITS.pile), []);
const Count = (usual?: number): Schema<number> =>
  v.pipe(v.optional(v.unknown(), usual), aWholeNumber(0, LIMITS.runNumber));
const AnyTable = v.optional(aTable("{ name = 1 }"), {});
const Glyphs = v.pipe(A_STRING, v.regex(/^\S{1,40}$/u, "must be 1 to 40 glyphs"));
const table = <E extends v.ObjectEntries>(entries: E): v.StrictObjectSchema<E, string> =>
  v.strictObject(entries, "is missing, or is no key that a run has here");
const some = <T>(item: Schema<T>, most: number): Schema<T[]> =>
  v.pipe(aList(item, most), v.minLength(1, "needs at least one entry"));

const Piece = table({
  name: Name,
  role: v.optional(oneOf(["room", "arena", "shop"]), "room"),
  /** None means all. */
  worlds: Names,
  weight: Count(10),
  /** The enemy that it is the easy first meeting with. */
  meets: v.optional(A_WORD),
  /** Each digit of the map stands for one of some glyphs, the same one wherever it is. */
  "one-of": v.optional(
    v.record(v.pipe(v.string(), v.regex(/^[1-9]$/, "is no digit from 1 to 9")), Glyphs),
    {},
  ),
  map: v.pipe(v.string("must be rows between two lines of '''"), v.normalize("NFC")),
});

const Level = table({
  goals: some(oneOf(["flag", "key", "keys", "sweep", "boss", "escort"]), LIMITS.pile),
  enemies: Count(0),
  meets: Names,
  clock: Count(),
});

const World = table({
  id: A_WORD,
  name: Name,
  /** Said as its first level begins. */
  intro: v.optional(Name),
  /** It is the other choice to the world before it. */
  instead: v.optional(A_FLAG, false),
  /** What its rooms have in place of dirt. */
  ground: v.optional(v.pipe(Glyphs, v.regex(/^.$/u, "must be one glyph")), "."),
  /** What may lie between the rooms. */
  fill: v.optional(Glyphs, "."),
  /** The enemies that join a room which is short of its share. Without them, more of its own do. */
  roamers: v.optional(Glyphs),
  levels: some(Level, LIMITS.runLevels),
  shop: v.optional(A_FLAG, false),
});

export const RunFile = table({
  edition: A_WORD,
  name: Name,
  description: Name,
  rules: AnyTable,
  kinds: AnyTable,
  legend: AnyTable,
  shop: table({
    name: Name,
    wares: Count(),
    badges: Count(),
    "badge-price": Count(),
    prices: v.record(v.string(), Count()),
  }),
  prize: v.pipe(
    some(
      table({ label: Name, items: some(A_WORD, LIMITS.pile), danger: Name, enemies: Count(0) }),
      LIMITS.pile,
    ),
    v.minLength(2, "needs at least two entries"),
  ),
  /** Each adds its handicap to those before it. */
  rank: some(
    table({ about: Name, enemies: Count(0), haste: Count(0), markup: Count(0), rules: AnyTable }),
    LIMITS.runWorlds,
  ),
  world: some(World, LIMITS.runWorlds),
  piece: some(Piece, LIMITS.pieces),
});

type Written = v.InferOutput<typeof RunFile>;
export type RunWorld = Written["world"][number];
export type RunLevel = RunWorld["levels"][number];
export type Prize = Written["prize"][number];
export type DrawnPiece = Written["piece"][number] & {
  readonly rows: readonly (readonly string[])[];
};

/** A run as data: its worlds, numbers and pieces. */
export interface Run extends Omit<Written, "piece"> {
  readonly pieces: readonly DrawnPiece[];
  readonly content: Content;
  readonly meanings: Legend["meanings"];
}

export const piecesOf = ({ pieces }: Run, { id }: RunWorld): DrawnPiece[] =>
  pieces.filter(({ worlds, weight }) => weight > 0 && (worlds.length === 0 || worlds.includes(id)));
