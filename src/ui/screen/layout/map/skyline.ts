import type { Place } from "../../../colour/places";
import type { MapStyles } from "../../../colour/map-styles";
import { LAND, SKYLINES } from "../../art/skylines";
import type { Box, Grid } from "../../paint/grid";

/** This matches land, and short lines between two pieces of land. Both get the land's background. */
const ON_LAND = /%[^% ]{1,2}(?=%)|%/g;

/** Draws the view beyond a level, in the rows of its pane that lie above and below it. */
export function drawSkyline(
  grid: Grid,
  pane: Box,
  level: Pick<Box, "y" | "height">,
  place: Place,
  mapStyles: MapStyles,
): void {
  const { above, below } = SKYLINES[place];
  for (let y = Math.max(pane.y, level.y - above.length); y < level.y; y++) {
    const art = above.at(y - level.y) ?? " ";
    const solid = art.replace(ON_LAND, (part) => LAND.repeat(part.length));
    const [land = "", sky = ""] = (["land", "sky"] as const)
      .map((part) => mapStyles.ground(part, "faint"))
      .map((style) => (y === level.y - 1 ? mapStyles.horizon(style) : style));
    for (let x = 0; x < pane.width; x++) {
      const glyph = art.charAt(x % art.length);
      const style = solid[x % art.length] === LAND ? land : sky;
      grid.set(pane.x + x, y, glyph === LAND ? mapStyles.land : glyph, style);
    }
  }
  const foot = level.y + level.height;
  const soil = "".padEnd(pane.width, below);
  if (foot < pane.y + pane.height)
    grid.write(pane.x, foot, soil, mapStyles.ground("soil", "faint"));
}
