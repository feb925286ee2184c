import type { Size } from "../../../../engine/geometry";
import { Status } from "../../../../game/status";
import type { View } from "../../../../playthrough/view";
import { PANEL } from "../map/pane-size";
import type { Demands, Regions } from "../regions";

const WIDEST_PANEL = 56;
/** The panel grows beside a low map until the messages are left with this many rows. */
const USUAL_MESSAGE_ROWS = 3;
/** The panel takes no more than this many rows for its own sake. */
const PANEL_ROWS = 16;

/** Whether a room's map, less its bottom wall, leaves too few rows for the messages and the menu. */
export const isCrowded = (body: Size, demands: Demands, view: View): boolean =>
  (view.height - Number(endsInWall(view))) * demands.wanted.tile.height +
    demands.messageRows +
    demands.menuRows >
  body.height;

/**
 * Messages that need more rows take those of the room's bottom wall. Only text that `mustShowAll`,
 * such as a question or an ending, can take still more and make the map scroll.
 */
export function roomRegions(
  body: Size,
  demands: Demands,
  view: View,
  mustShowAll: boolean,
): Regions {
  const { wanted, zone, menuRows, messageRows } = demands;
  const rows = body.height - menuRows;
  const { tile } = wanted;
  const isCramped = zone.height * tile.height + Math.max(2, messageRows) > rows;
  const extent = { width: zone.width, height: zone.height - Number(isCramped && endsInWall(view)) };
  const mostRows = mustShowAll ? Math.max(PANEL.shortest, rows - messageRows) : rows - 1;
  const mapRows = Math.min(extent.height * tile.height, mostRows);
  // A tall window gives a third of its spare rows to the messages, and the rest to the panel.
  const panelRows = Math.max(PANEL_ROWS, wanted.height);
  const spare = Math.max(0, rows - USUAL_MESSAGE_ROWS - panelRows);
  const usual = panelRows + Math.floor((spare * 2) / 3);
  const left = rows - Math.max(USUAL_MESSAGE_ROWS, messageRows);
  const height = Math.max(mapRows, Math.min(PANEL.shortest, rows - 1), Math.min(usual, left));
  const pane = { x: 0, y: 0, width: wanted.width, height };
  const width = Math.min(WIDEST_PANEL, body.width - pane.width - 1);
  return {
    pane,
    map: { ...pane, height: mapRows },
    extent,
    panel: { ...pane, x: pane.width + 1, width },
    text: { x: 0, y: height, width: body.width, height: rows - height },
  };
}

function endsInWall(view: View): boolean {
  const y = view.height - 1;
  return Array.from({ length: view.width }, (_, x) => view.tileAt({ x, y })).every(
    ({ ground, top }) => top === ground && ground.hasCapability(Status.BlocksLeaps),
  );
}
