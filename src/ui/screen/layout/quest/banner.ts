import type { Level } from "../../../../game/content/plan";
import type { View } from "../../../../playthrough/view";
import { shorten, widthOf } from "../../../../support/cells";
import type { Role } from "../../../colour/themes";
import {
  progressText,
  stateOfStop,
  worldNumberOf,
  type StopState,
} from "../../../wording/quest/road";
import type { Box } from "../../paint/grid";
import type { Canvas } from "../canvas";
import type { Line, Span } from "../panel-lines";
import type { TurnMenu } from "../menu/turn-menu";
import { verdictOf, VERDICTS } from "../../../wording/quest/room-result";

const BRICKS = "___|";
const BLOCK = " ? ";

/** Draws a title between two `?` blocks, on a row of bricks. */
export function drawBanner(canvas: Canvas, { x, y, width }: Box, title: string, role: Role): void {
  const solid = (left: number, text: string, colour: Role): number =>
    canvas.grid.write(left, y, text, canvas.palette.code({ role: colour, isInverse: true }));
  const words = `  ${shorten(title, width - 4 - 2 * BLOCK.length)}  `;
  solid(x, "".padEnd(width, BRICKS), "heat");
  const left = x + ((width - widthOf(words)) >> 1) - BLOCK.length;
  solid(canvas.text(solid(left, BLOCK, "treasure"), y, words, role), BLOCK, "treasure");
}

export const STOP_SIGNS: Readonly<Record<Exclude<StopState, "here">, Required<Span>>> = {
  done: ["*", "treasure"],
  failed: ["x", "danger"],
  ahead: ["o", "text"],
  boss: ["B", "enemy"],
};

/** Draws the stops of the present world, as in "2/5 *-m-o-B". */
export function roadLine(level: Level, { mario }: View): Line {
  const world = worldNumberOf(level);
  const stops = (level.trail[world - 1]?.[0]?.levels ?? []).flatMap((stop, index): Span[] => {
    const state = stateOfStop(stop, level);
    const sign: Span = state === "here" ? [mario.appearance.glyph, "hero"] : STOP_SIGNS[state];
    return index > 0 ? [["-", "faint"], sign] : [sign];
  });
  return [[`${progressText(level)} `, "faint"], ...stops];
}

/** Takes the menu's place once a room has ended. */
export function verdictBanner(view: View, width: number): TurnMenu {
  const verdict = verdictOf(view);
  const role = verdict === "won" ? "good" : "danger";
  return {
    height: 2,
    draw: (canvas, y) => drawBanner(canvas, { x: 0, y, width, height: 1 }, VERDICTS[verdict], role),
  };
}
