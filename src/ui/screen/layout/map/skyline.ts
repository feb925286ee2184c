import type { Place } from "../../../colour/places";
import type { Scenery } from "../../../colour/scenery";
import { LAND, SKYLINES } from "../../art/skylines";
import type { Box, Grid } from "../../grid";

/** Lines that touch land on both sides, or slope up to it, are drawn on it. */
const ON_LAND = /%[^% ]{1,2}(?=%)|%/g;

/** Draws the view beyond a level, in the rows of its pane that lie above and below it. */
export function drawSkyline(
  grid: Grid,
  pane: Box,
  level: Pick<Box, "y" | "height">,
  place: Place,
  scenery: Scenery,
): void {
  const { above, below } = SKYLINES[place];
  const fill = (y: number, art: string, isLand: (x: number) => boolean, rest: string): void => {
    const land = scenery.ground("land", "faint");
    for (let x = 0; x < pane.width; x++) {
      const at = x % art.length;
      const glyph = art.charAt(at);
      if (glyph === LAND) grid.set(pane.x + x, y, scenery.land, land);
      else grid.set(pane.x + x, y, glyph, isLand(at) ? land : rest);
    }
  };
  for (let y = Math.max(pane.y, level.y - above.length); y < level.y; y++) {
    const art = above.at(y - level.y) ?? " ";
    const solid = art.replace(ON_LAND, (part) => LAND.repeat(part.length));
    fill(y, art, (x) => solid[x] === LAND, scenery.ground("sky", "faint"));
  }
  const foot = level.y + level.height;
  if (foot < pane.y + pane.height) fill(foot, below, () => false, scenery.ground("soil", "faint"));
}
