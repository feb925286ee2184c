import type { Size } from "../../../../engine/geometry";
import type { View } from "../../../../playthrough/view";

export const PANEL = { narrowest: 23, widest: 32, shortest: 8 };
/** A large map leaves this many rows to the messages, the menu and the footer. */
const BELOW = 12;
/** A level's skyline and soil take this many rows. */
const SCENERY_ROWS = 6;

/** The size in cells that the map wants for its pane, and the size of one tile. */
export interface PaneSize extends Size {
  readonly tile: Size;
}

/**
 * Chooses the size of the map's pane. A small zone gets the pane of a usual one (classic's meadow,
 * or a level of 24 by 11), so that the rest of the screen stays in place. A tall window adds rows,
 * for the panel's list of enemies. Tiles are doubled in size if the whole zone still fits.
 */
export function paneSize(view: View, window: Size, columns: number): PaneSize {
  const isWide = columns > 1;
  const usual = isWide ? { width: 24, height: 11 } : { width: 56, height: 16 };
  const across = Math.max(usual.width, view.width);
  const down = Math.max(usual.height, view.height);
  // A cell is twice as high as it is wide, so both of these sizes look square.
  const large = isWide ? { width: 4, height: 2 } : { width: 2, height: 1 };
  const [width, height] = [across * large.width, down * large.height];
  const rows = window.height - BELOW;
  if (width + PANEL.widest < window.width && height + (isWide ? SCENERY_ROWS : 0) <= rows)
    return {
      width,
      height: isWide ? Math.min(rows, height + SCENERY_ROWS + 1) : height,
      tile: large,
    };
  return {
    width: across * columns,
    height: Math.max(down, isWide ? Math.min(22, Math.max(14, rows)) : 0),
    tile: { width: columns, height: 1 },
  };
}
