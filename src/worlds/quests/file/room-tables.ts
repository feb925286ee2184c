import * as v from "valibot";
import { LIMITS } from "../../../support/limits";
import { A_FLAG, A_WORD, aList, aWholeNumber } from "../../../support/toml/schemas";
import {
  AnyTable,
  MapText,
  Name,
  Names,
  oneOrMore,
  table,
  WholeNumber,
} from "../../levels/schemas";

const Amount = v.optional(WholeNumber, 0);
const Enemies = aWholeNumber(0, LIMITS.roomEnemies);

/** These keys of a `[[place]]` say how hard its rooms are. */
export const DIFFICULTY = {
  /** The enemies that a room starts with, those of its layout included. */
  enemies: v.optional(Enemies, 0),
  /** No group of a higher danger comes. */
  danger: Amount,
  /** How many of the enemies have a trait. */
  traits: Amount,
  /** The turns until Lakitu comes. With 0 he never does. */
  clock: Amount,
};

/** This key of a `[[world]]` lists the kinds that its nests may breed. */
export const BROODS = { broods: Names };

const Rooms = table({
  traits: Names,
  /** How many kinds that Mario has not met a room may bring in. */
  novelty: v.optional(WholeNumber, 2),
  /** The turns that `collect` allows beyond a walk to every red coin. */
  slack: v.optional(WholeNumber, 2),
  fortress: v.optional(table(DIFFICULTY), {}),
  finale: v.optional(table(DIFFICULTY), {}),
});

const Goal = table({
  weight: v.optional(aWholeNumber(1, LIMITS.runNumber), 10),
  /** A room with this goal starts with so many enemies fewer. */
  fewer: v.optional(Enemies, 0),
  /** The size of each wave. */
  waves: v.optional(aList(aWholeNumber(1, LIMITS.roomEnemies), LIMITS.roomWaves), []),
  /** The enemies of a group stand at different posts, so that they guard a whole way. */
  spread: v.optional(A_FLAG, false),
  bonuses: Names,
  rules: AnyTable,
});

const Group = table({
  name: Name,
  danger: Amount,
  /** The ids of the worlds that use the group. With an empty list, all worlds do. */
  worlds: Names,
  /** The goals that the group is made for. With an empty list, it suits all. */
  goals: Names,
  /** A room that cannot take them all takes the first ones. */
  enemies: oneOrMore(A_WORD, LIMITS.roomEnemies),
});

const Piece = table({
  name: Name,
  goals: oneOrMore(A_WORD, LIMITS.pile),
  worlds: Names,
  /** Such a piece is used at the quest's first stop, and nowhere else. */
  first: v.optional(A_FLAG, false),
  /** These replace the bonuses of the goal. */
  bonuses: v.optional(aList(A_WORD, LIMITS.pile)),
  rules: AnyTable,
  map: MapText,
});

/** The keys of a quest's file from which its rooms are made. */
export const ROOM_TABLES = {
  rooms: v.optional(Rooms, {}),
  goals: v.optional(v.record(v.string(), Goal, "must be a table of goals"), {}),
  group: v.optional(aList(Group, LIMITS.pieces), []),
  piece: oneOrMore(Piece, LIMITS.pieces),
};

export type Difficulty = Readonly<Record<keyof typeof DIFFICULTY, number>>;
export type GoalSettings = v.InferOutput<typeof Goal>;
export type Group = v.InferOutput<typeof Group>;
export type Piece = v.InferOutput<typeof Piece>;

const PLAIN_GOAL = v.parse(Goal, {});

export const settingsOf = (
  goal: string,
  { goals }: { goals: Readonly<Record<string, GoalSettings>> },
): GoalSettings => goals[goal] ?? PLAIN_GOAL;

/** Whether a piece or a group may come in a world. */
export const belongsTo = ({ worlds }: Piece | Group, { id }: { id: string }): boolean =>
  worlds.length === 0 || worlds.includes(id);
