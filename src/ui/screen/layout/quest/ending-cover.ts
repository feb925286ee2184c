import type { Size } from "../../../../engine/geometry";
import type { BestTurn } from "../../../../playthrough/game-file/best-turn";
import { previewOf } from "../../../../playthrough/preview";
import { uiOf } from "../../../editions/ui-of";
import { powerUpOf, slotsText, wornLines, wornText } from "../../../wording/quest/build";
import type { QuestEnding } from "../../../wording/quest/ending";
import type { Box } from "../../paint/grid";
import type { Cover, Scene } from "../../scene";
import { wrapButtons, type Canvas } from "../canvas";
import { drawMap } from "../map/draw-map";
import type { MapGlyphs } from "../map/map-glyphs";
import { placeOf } from "../map/place";
import { SIGNS } from "../map/signs";
import { Viewport } from "../map/viewport";
import { linesOf, type Line } from "../panel-lines";
import { PictureGlyphs } from "../pictures/picture-glyphs";
import { drawPictureMap } from "../pictures/picture-map";
import { roomPane } from "../room/room-size";
import { drawBanner } from "./banner";
import { CardLines } from "./card-lines";

/** Shows the end of a quest: the best turn beside the build, and under them the scene's text. */
export class EndingCover implements Cover {
  constructor(
    readonly ending: () => QuestEnding,
    private readonly scene: Scene,
    private readonly glyphs: MapGlyphs,
  ) {}

  draw(canvas: Canvas, body: Size): void {
    const { title, best, invitation } = this.ending();
    const { game, notice = [] } = this.scene;
    const { width, height } = body;
    const view = game.view();
    drawBanner(canvas, { ...body, x: 0, y: 0 }, title, view.outcome === "won" ? "good" : "danger");
    const choices = wrapButtons(this.scene.choices ?? [], width);
    const caption = best ? linesOf(best.text + this.legend(canvas), width, "treasure") : [];
    const last = linesOf(invitation, width, "key");
    const text = notice.flatMap((paragraph) => linesOf(paragraph, width, "text"));
    const rows = height - 1 - caption.length - last.length - choices.length;
    const large = roomPane({ width: 4, height: 2 });
    const isLarge = large.height + text.length < rows && 2 * large.width < width;
    const pane = isLarge ? large : roomPane({ width: 2, height: 1 });
    if (best) this.drawBoard(canvas, { ...pane, x: 0, y: 1 }, pane.tile, best);
    const left = best ? pane.width + 2 : 0;
    const upper = Math.max(pane.height, Math.min(2 * pane.height, rows - text.length - 2));
    const build = this.buildRows(canvas, width - left, upper);
    build.forEach((line, row) => canvas.line(left, 1 + row, line));

    // The first lines retell the last turns, and are the ones to go if rows are short.
    const top = Math.max(best ? pane.height : 0, build.length);
    const gap: Line[] = rows - top - text.length >= 2 ? [[]] : [];
    const kept = text.slice(Math.max(0, text.length - (rows - top)));
    const lines = [...caption, ...gap, ...kept, ...gap, ...last];
    lines.forEach((line, row) => canvas.line(0, 1 + top + row, line));
    canvas.buttons(0, 1 + top + lines.length, choices);
  }

  private legend({ pictures }: Canvas): string {
    const signs = pictures ? "" : `; ${SIGNS.falls} marks who fell`;
    return ` The map is from just before${signs}.`;
  }

  private buildRows({ pictures }: Canvas, width: number, rows: number): Line[] {
    const { game } = this.scene;
    const view = game.view();
    const lines = new CardLines(game, pictures ? new PictureGlyphs(game) : this.glyphs);
    const powerUp = powerUpOf(view);
    const heading = {
      text: `${slotsText(view)}, ${powerUp?.name ?? "no power-up"}`,
      role: "key",
    } as const;
    const build = lines.wrapped([heading, ...wornLines(view)], width);
    return build.length <= rows ? build : linesOf(wornText(view), width, "magic");
  }

  private drawBoard(canvas: Canvas, pane: Box, tile: Size, best: BestTurn): void {
    const scene = bestTurnScene(best, this.scene);
    const { game } = scene;
    const view = game.view();
    const map = { ...pane, height: Math.min(pane.height, view.height * tile.height) };
    const port = new Viewport(map, tile, view, view.mario, undefined);
    const styles = canvas.palette.mapStylesFor(placeOf(game));
    if (canvas.pictures) drawPictureMap(canvas.grid, port, scene, []);
    else drawMap(canvas, port, scene, uiOf(game.content).screen.tiles(scene, styles, this.glyphs));
  }
}

/** Shows the room as it stood before the turn, with a sign on each enemy that then fell. */
export function bestTurnScene({ before: game, id }: BestTurn, { log }: Scene): Scene {
  const entry = game.menu().find((offered) => offered.id === id);
  const fallen = entry ? previewOf(entry, game).fallen : [];
  const targets = fallen.map(({ x, y }) => ({ x, y, role: "good", overlay: "falls" }) as const);
  // An aimed scene has no warnings of harm, which would only clutter a turn that is over.
  return { game, log, footer: [], targets, aimed: id };
}
