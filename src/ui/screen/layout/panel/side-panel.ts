import type { StatusView } from "../../../../playthrough/actor-view";
import type { Playthrough } from "../../../../playthrough/playthrough";
import { shorten, wrap } from "../../../../support/cells";
import { placeName } from "../../../wording/lessons";
import { capitalised } from "../../../wording/names";
import { goalText } from "../../../wording/descriptions/goals";
import { statusText } from "../../../wording/descriptions/stats";
import type { Keymap } from "../../keys/keymap";
import type { Box } from "../../paint/grid";
import type { MapGlyphs } from "../map/map-glyphs";
import type { Line } from "../panel-lines";
import type { Canvas } from "../canvas";
import { uiOf } from "../../../editions/ui-of";

/** A status that is about to run out is told in the colour of danger. */
export function statusLine(status: StatusView): Line {
  const text = capitalised(statusText(status));
  return [[text, text.endsWith("!") ? "danger" : "magic"]];
}

export function drawSidePanel(
  canvas: Canvas,
  box: Box,
  game: Playthrough,
  glyphs: MapGlyphs,
  keymap: Keymap,
  bars: readonly Line[],
): void {
  const view = game.view();
  const { width, height } = box;
  const parts = uiOf(game.content).screen.panel(game, box, glyphs, keymap);
  const { state, foot } = parts;
  const head: Line[] = [
    [[shorten(placeName(game), width), "key"]],
    ...state,
    ...view.mario.statuses.map(statusLine),
    ...bars,
  ];
  const goal = wrap(`Goal: ${glyphs.applyTo(goalText(view))}`, width).map((line): Line => [
    [line, "good"],
  ]);

  // Inventory and enemies share the rows that are left, and spare ones become gaps.
  const room = Math.max(0, height - head.length - goal.length - foot.length);
  const { carried, around } = parts.lists(room);
  const gap: Line[] = room - carried.length - around.length >= 2 ? [[]] : [];
  const lines = [...head, ...carried, ...gap, ...goal, ...gap, ...around].slice(
    0,
    height - foot.length,
  );

  lines.forEach((line, row) => canvas.line(box.x, box.y + row, line));
  foot.forEach((line, row) => canvas.line(box.x, box.y + height - foot.length + row, line));
}
