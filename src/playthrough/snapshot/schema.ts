import * as v from "valibot";

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The fields that one object saved. Its own `persist` method checks them when it loads. */
export const Fields = v.looseObject({});
export const Thing = v.looseObject({ kind: v.string() });

const SavedTile = v.object({
  x: Count,
  y: Count,
  ground: v.optional(Thing),
  items: v.optional(v.array(Thing)),
});

/** How a room of a quest ended. */
const RoomResult = v.object({ hearts: Count, coins: Count, resets: Count, hasFailed: v.boolean() });

/** How a run reached its present level: the exits that Mario took, and what he carried in. */
export const RunProgress = v.object({
  route: v.array(Count),
  /** A quest has no exits. It has the index of each option taken, and the result of each room. */
  answers: v.optional(v.array(v.union([Count, RoomResult]))),
  carried: v.optional(
    v.object({
      turns: Count,
      coins: Count,
      earned: Count,
      defeated: Count,
      resets: Count,
      mario: Thing,
    }),
  ),
});
export type RunProgress = v.InferOutput<typeof RunProgress>;

/** A snapshot is plain data that holds all of a game's state that its world file does not give. */
export const Snapshot = v.object({
  world: Fields,
  zones: v.array(v.looseObject({ tiles: v.array(SavedTile) })),
  actors: v.array(Thing),
  run: v.optional(RunProgress),
});

export type Fields = v.InferOutput<typeof Fields>;
export type Thing = v.InferOutput<typeof Thing>;
export type Snapshot = v.InferOutput<typeof Snapshot>;
