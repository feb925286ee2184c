import type { Point } from "../../../../engine/geometry";
import { padded, widthOf } from "../../../../support/cells";
import { lookOfKind } from "../../../sprites/board";
import { iconOf } from "../../../sprites/tile";
import type { PickEntry } from "../../../wording/quest/pick-menu";
import { EMBLEMS } from "../../art/emblems";
import { PORTRAITS } from "../../art/portraits";
import type { Box } from "../../paint/grid";
import type { Canvas } from "../canvas";
import { placeOf } from "../map/place";
import type { Line } from "../panel-lines";
import { drawTitle, type Options, type OptionsContext } from "./options";

const CARD = { narrowest: 26, widest: 40 };
const EMBLEM_WIDTH = 5;
/** The frame and the head of a card take this many rows. */
const FRAME_ROWS = 4;
/** The frame and the emblem take this many columns of the head. */
const HEAD_MARGINS = EMBLEM_WIDTH + 3;
const PORTRAIT_WIDTH = 24;

/** Lays out options as cards side by side, or returns nothing if they would be too narrow. */
export function optionCards(
  entries: readonly PickEntry[],
  context: OptionsContext,
): Options | undefined {
  const width = Math.min(CARD.widest, Math.floor((context.width + 1) / entries.length) - 1);
  const fitsHead = (text: string): boolean => widthOf(text) <= width - HEAD_MARGINS;
  if (width < CARD.narrowest || entries.some(({ cost, title }) => cost ?? !fitsHead(title)))
    return undefined;
  const bodies = entries.map(({ tags, lines }) => {
    const text = tags.join(", ");
    return context.lines.wrapped(fitsHead(text) ? lines : [{ text }, ...lines], width - 4);
  });
  const portrait = entries.length === 1 ? portraitIn(entries, context) : [];
  const height = Math.max(portrait.length, ...bodies.map(({ length }) => length + FRAME_ROWS));
  const aside = portrait.length > 0 ? PORTRAIT_WIDTH : 0;
  const margin = (context.width - aside - entries.length * (width + 1) + 1) >> 1;
  return {
    height,
    draw(canvas, { x, y }) {
      portrait.forEach((row, down) => canvas.text(x + margin, y + down, row, "enemy"));
      entries.forEach((entry, index) => {
        const box = { x: x + margin + aside + index * (width + 1), y, width, height };
        drawCard(canvas, box, entry, bodies[index] ?? [], context);
      });
    },
  };
}

function portraitIn([entry]: readonly PickEntry[], { game }: OptionsContext): readonly string[] {
  const models = entry?.lines.map(({ icon = "" }) => game.content.findKind(icon)?.definition.id);
  return models?.map((id = "") => PORTRAITS.get(id)).find(Boolean) ?? [];
}

function drawCard(
  canvas: Canvas,
  box: Box,
  entry: PickEntry,
  body: readonly Line[],
  context: OptionsContext,
): void {
  const { x, y, width, height } = box;
  const isHighlighted = entry === context.highlighted;
  const [top, side, bottom] = isHighlighted ? ["#=#", "#", "#=#"] : [".-.", "|", "'-'"];
  for (let down = 0; down < height; down++) {
    const [left = "", fill = "", right = ""] =
      down === 0 ? top : down === height - 1 ? bottom : `${side} ${side}`;
    canvas.text(
      x,
      y + down,
      left + fill.repeat(width - 2) + right,
      isHighlighted ? "key" : "faint",
    );
    canvas.hotspots.push({ x, y: y + down, width, presses: [entry.key] });
  }
  canvas.text(x + 2, y, `[${entry.key}]`, "key");
  drawEmblem(canvas, { x: x + 1, y: y + 1 }, entry, context);
  const left = x + 2 + EMBLEM_WIDTH;
  const room = width - HEAD_MARGINS;
  drawTitle(canvas, { x: left, y: y + 1 }, padded(entry.title, room), entry, isHighlighted);
  const { role } = EMBLEMS[entry.emblem ?? "badge"];
  const tags = entry.tags.join(", ");
  if (widthOf(tags) <= room) canvas.text(left, y + 2, tags, role);
  body.forEach((line, row) => canvas.line(x + 2, y + 3 + row, line));
}

function drawEmblem(canvas: Canvas, at: Point, entry: PickEntry, { game }: OptionsContext): void {
  const { rows, role, kind: usual } = EMBLEMS[entry.emblem ?? "badge"];
  const kind = game.content.findKind(entry.icon ?? usual);
  if (!canvas.pictures || !kind) {
    rows.forEach((row, down) => canvas.text(at.x, at.y + down, row, role));
    return;
  }
  const tile = iconOf({ place: placeOf(game), ...lookOfKind(kind, game.content) });
  canvas.grid.place({ x: at.x + 1, y: at.y, width: EMBLEM_WIDTH - 1, height: rows.length, tile });
}
