import type { Playthrough } from "../../../../playthrough/playthrough";
import { shorten, wrap } from "../../../../support/cells";
import { placeName } from "../../../wording/lessons";
import { capitalised } from "../../../wording/names";
import { goalText } from "../../../wording/descriptions/goals";
import { carriedText, statusText } from "../../../wording/descriptions/stats";
import type { Box } from "../../paint/grid";
import type { MapGlyphs } from "../map/map-glyphs";
import type { Line } from "../panel-lines";
import type { Canvas } from "../canvas";
import { uiOf } from "../../../editions/ui-of";

export function drawSidePanel(
  canvas: Canvas,
  box: Box,
  game: Playthrough,
  glyphs: MapGlyphs,
  bars: readonly Line[],
): void {
  const view = game.view();
  const { width, height } = box;
  const { state, enemies, foot } = uiOf(game.content).screen.panel(game, width, glyphs);
  const head: Line[] = [
    [[shorten(placeName(game), width), "key"]],
    ...state,
    ...view.mario.statuses.map((status): Line => {
      const text = capitalised(statusText(status));
      return [[text, text.endsWith("!") ? "danger" : "magic"]];
    }),
    ...bars,
  ];
  const goal = wrap(`Goal: ${glyphs.applyTo(goalText(view))}`, width).map((line): Line => [
    [line, "good"],
  ]);

  // Inventory and enemies share the rows that are left, and spare ones become gaps.
  const room = Math.max(0, height - head.length - goal.length - foot.length);
  const carried = carriedText(view).map((text): Line => [[shorten(capitalised(text), width)]]);
  const items = atMost(carried, Math.max(Math.ceil(room / 2), room - enemies.length));
  const foes = atMost(enemies, room - items.length);
  const gap: Line[] = room - items.length - foes.length >= 2 ? [[]] : [];
  const lines = [...head, ...items, ...gap, ...goal, ...gap, ...foes].slice(
    0,
    height - foot.length,
  );

  lines.forEach((line, row) => canvas.line(box.x, box.y + row, line));
  foot.forEach((line, row) => canvas.line(box.x, box.y + height - foot.length + row, line));
}

function atMost(lines: readonly Line[], rows: number): readonly Line[] {
  if (lines.length <= rows) return lines;
  return rows < 1
    ? []
    : [...lines.slice(0, rows - 1), [[`and ${lines.length - rows + 1} more`, "faint"]]];
}
