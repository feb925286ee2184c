export const TILE_SETS = ["auto", "ascii", "emoji", "pixels"] as const;
export type TileSet = (typeof TILE_SETS)[number];
