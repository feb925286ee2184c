import type { Size } from "../../../engine/geometry";
import type { Box } from "../paint/grid";
import { PANEL, type PaneSize } from "./map/pane-size";
import { topOfPane } from "./pictures/picture-size";

/** Where the parts of a game's screen go. The menu and the footer take the rows under them. */
export interface Regions {
  /** All that is left of the panel. A finale fills it. */
  readonly pane: Box;
  /** The part of the pane in which the map is drawn. */
  readonly map: Box;
  /** The tiles that the map may scroll over. */
  readonly extent: Size;
  readonly panel: Box;
  readonly text: Box;
}

/** What the parts of a game's screen ask for. */
export interface Demands {
  readonly wanted: PaneSize;
  readonly zone: Size;
  readonly menuRows: number;
  readonly messageRows: number;
}

/** The menu always gets all its rows, and the messages come next. The map shrinks for both. */
export function levelRegions(
  body: Size,
  { wanted, zone, menuRows, messageRows }: Demands,
  columns: number,
  hasPictures: boolean,
): Regions {
  const below = Math.max(7, menuRows + Math.max(2, messageRows));
  const widest = body.width - PANEL.narrowest - 1;
  const pane = {
    x: 0,
    y: 0,
    width: Math.min(wanted.width, widest - (widest % columns)),
    height: Math.max(
      Math.min(PANEL.shortest, body.height - menuRows - 1),
      Math.min(wanted.height, body.height - below),
    ),
  };
  const width = Math.min(PANEL.widest, body.width - pane.width - 1);
  return {
    pane,
    map: hasPictures ? topOfPane(pane, wanted.tile, zone) : pane,
    extent: zone,
    panel: { ...pane, x: pane.width + 1, width },
    text: { ...body, x: 0, y: pane.height, height: body.height - pane.height - menuRows },
  };
}
