export const TILE_SETS = ["ascii", "emoji"] as const;
export type TileSet = (typeof TILE_SETS)[number];
