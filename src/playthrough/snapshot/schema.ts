import * as v from "valibot";

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** What one object wrote to its archive. Its own `persist` checks the fields when it loads. */
export const Fields = v.looseObject({});
export const Thing = v.looseObject({ kind: v.string() });

const SavedTile = v.object({
  x: Count,
  y: Count,
  ground: v.optional(Thing),
  items: v.optional(v.array(Thing)),
});

/** How a run came to its present level: the exits taken, and what Mario brought along. */
const RunProgress = v.object({
  route: v.array(Count),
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

/** All of a game that its world file does not say, as plain data. */
export const Snapshot = v.object({
  world: Fields,
  zones: v.array(v.looseObject({ tiles: v.array(SavedTile) })),
  actors: v.array(Thing),
  run: v.optional(RunProgress),
});

export type Fields = v.InferOutput<typeof Fields>;
export type Thing = v.InferOutput<typeof Thing>;
export type Snapshot = v.InferOutput<typeof Snapshot>;
