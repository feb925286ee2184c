import type { Level } from "../../../game/content/plan";
import type { Playthrough } from "../../../playthrough/playthrough";
import { buildLines, seedText } from "../../wording/quest/build";
import { roadLines } from "../../wording/quest/road";
import type { MapGlyphs } from "../layout/map/map-glyphs";
import { CardLines } from "../layout/quest/card-lines";
import { Trail } from "../layout/run/trail";
import type { Page } from "../scene";
import type { Mode } from "./mode";
import { PageMode } from "./page-mode";

/** The worlds' pictures, the road and the worlds' names take this many rows, and a gap one more. */
const TRAIL_ROWS = 5;

/** Shows a quest's road as a picture, and under it all that Mario has gathered. */
export function buildPage(game: Playthrough, level: Level, glyphs: MapGlyphs, from: Mode): Mode {
  const view = game.view();
  const icons = new CardLines(game, glyphs);
  const build = buildLines(view).map(({ text, icon }) => (icons.iconOf(icon)[0]?.[0] ?? "") + text);
  const picture: Page["picture"] = {
    height: TRAIL_ROWS,
    draw: (canvas, { width }) =>
      new Trail(level, view.mario.appearance.glyph, { width, height: TRAIL_ROWS }).draw(canvas, 1),
  };
  const travelled = roadLines(level).filter((_, world) => level.trail[world]?.[0]?.isEntered);
  return new PageMode(
    from,
    "The road and the build",
    [...build, "", ...travelled, seedText(game)],
    0,
    picture,
  );
}
