import type { Point } from "../../../engine/geometry";
import { tileChosenBy, type MenuEntry } from "../../../playthrough/menu-entry";

export const CORNERED = { flag: "CORNERED", text: "then every choice hurts" } as const;

export const CORNERED_TEXT = "Mario would be cornered: every choice after this one hurts.";

/** Lists the tiles where a step, a leap or a wait corners Mario. The menu must be a warned one. */
export const corneringTiles = (menu: readonly MenuEntry[], mario: Point): Point[] =>
  menu.flatMap((entry) => {
    const tile = tileChosenBy(entry.offer, mario);
    return tile && entry.corners ? [{ x: tile.x, y: tile.y }] : [];
  });
