import type { View } from "../../../playthrough/view";
import { shorten, widthOf } from "../../../support/cells";
import type { Role } from "../../colour/themes";
import { withHeroName } from "../../wording/names";
import { FIREWORK_STAGES, CASTLE, HERO, PEACH, THE_END } from "../art/finale";
import type { Box } from "../paint/grid";
import type { Canvas } from "./canvas";

const WIDTH = 38;
/** Each firework has its place across the sky (from 0 to 1), its row and its colour. */
const FIREWORKS: readonly (readonly [number, number, Role])[] = [
  [0, 0, "friend"],
  [1, 1, "pipe"],
  [0.06, 4, "treasure"],
  [0.92, 5, "heat"],
  [0.55, 4, "magic"],
];

export const savesPeach = ({ goal }: View): boolean =>
  goal.name === "rescue" || goal.name === "escort";

export const cheerOf = (view: View): string =>
  withHeroName(savesPeach(view) ? "Thank you, Mario!" : "Well done, Mario!", view.content);

/** A puzzle gets no finale, because its win only leads to the next one. Nor does a practised level. */
export const hasFinale = (view: View): boolean =>
  view.outcome === "won" &&
  view.par === undefined &&
  !view.level?.leadsOn &&
  (view.level !== undefined || savesPeach(view));

/** Draws the victory picture in place of the map. A short pane shows only its lower part. */
export function drawFinale(canvas: Canvas, pane: Box, view: View, progress = 1): void {
  const { grid } = canvas;
  const mapStyles = canvas.palette.mapStylesFor("meadow");
  const sky = mapStyles.ground("floor", "text");
  const lawn = pane.y + pane.height - 1;
  for (let y = pane.y; y < lawn; y++) grid.write(pane.x, y, " ".repeat(pane.width), sky);
  grid.write(pane.x, lawn, mapStyles.land.repeat(pane.width), mapStyles.ground("land", "foliage"));
  const put = (x: number, y: number, rows: readonly string[], role: Role): void => {
    rows.forEach((row, down) => {
      const indent = row.length - row.trimStart().length;
      if (y + down >= pane.y)
        grid.write(x + indent, y + down, row.trim(), mapStyles.prominent(role, "floor"));
    });
  };

  const left = pane.x + Math.floor((pane.width - WIDTH) / 2);
  const roof = lawn - CASTLE.length;
  const top = Math.max(pane.y, roof - 10);
  const burst = FIREWORK_STAGES[Math.floor(progress * (FIREWORK_STAGES.length - 1))] ?? [];
  for (const [across, down, role] of FIREWORKS) {
    if (top + down + burst.length <= roof + 1)
      put(pane.x + 1 + Math.round(across * (pane.width - 7)), top + down, burst, role);
  }
  const title = roof - top > THE_END.length ? THE_END : ["T H E   E N D"];
  const indent = Math.ceil((pane.width - (title[0]?.length ?? 0)) / 2);
  put(pane.x + indent, top, title, "treasure");
  put(left, roof, CASTLE, "stone");
  put(left + 20, lawn - HERO.length, HERO, "enemy");
  const words = shorten(cheerOf(view), WIDTH - 19);
  put(left + WIDTH - 1 - widthOf(words), roof + 1, [words], "friend");
  if (!savesPeach(view)) return;
  put(left + 27, lawn - 3, ["<3"], "danger");
  put(left + 30, lawn - PEACH.length, PEACH, "friend");
}
