import type { Size } from "../../../../engine/geometry";
import type { Playthrough } from "../../../../playthrough/playthrough";
import { uiOf } from "../../../editions/ui-of";
import { PANEL, type PaneSize } from "../map/pane-size";

/** The largest room, in tiles. */
const ROOM: Size = { width: 13, height: 8 };
/** The messages, the menu and the footer keep this many rows under a room. */
const ROWS_UNDER_ROOM = 7;

const LETTER_TILES: readonly Size[] = [
  { width: 2, height: 1 },
  { width: 4, height: 2 },
  { width: 6, height: 3 },
];

/** A room has at least one row between two walls. */
const isRoomSized = ({ width, height }: Size): boolean =>
  width <= ROOM.width && height <= ROOM.height && height >= 3;

/** A small world gets large tiles. A run of levels keeps one layout, even where a level is small. */
export function isRoom({ content, plan: { level, pick, zones } }: Playthrough): boolean {
  if (!uiOf(content).screen.hasRooms || (level && !level.quest)) return false;
  return pick !== undefined || zones.every(isRoomSized);
}

/** Whether the largest room fits in a window with tiles of a size. So all rooms get the same tiles. */
export function fitsRoom(tile: Size, window: Size): boolean {
  // A window that can afford larger tiles than the usual ones can afford a whole panel too.
  const isLarge = tile.height > 2;
  return (
    ROOM.width * tile.width + (isLarge ? PANEL.widest : PANEL.narrowest) < window.width &&
    ROOM.height * tile.height + ROWS_UNDER_ROOM + (isLarge ? 3 : 0) <= window.height
  );
}

export const roomPane = (tile: Size): PaneSize => ({
  width: ROOM.width * tile.width,
  height: ROOM.height * tile.height,
  tile,
});

/** Sizes a room's pane in letters. An emoji cannot grow, and would be lost in the largest tile. */
export function letterRoomPane(window: Size, hasEmoji: boolean): PaneSize {
  const tiles = hasEmoji ? LETTER_TILES.slice(0, -1) : LETTER_TILES;
  return roomPane(tiles.findLast((tile) => fitsRoom(tile, window)) ?? { width: 2, height: 1 });
}
