import type { Preview } from "../../../playthrough/preview";
import { padded, shorten, widthOf, wrap } from "../../../support/cells";
import type { Role } from "../../colour/themes";
import { fallenNames, previewStory, previewWarnings } from "../../wording/choices/board-preview";
import { plainLabel } from "../../wording/choices/labels";
import type { Box } from "../paint/grid";
import type { Scene } from "../scene";
import type { Canvas } from "./canvas";

const PLAYS = "Enter plays it ";

/**
 * Takes the place of the messages while a choice is previewed. It makes do with the rows that they
 * had, because a map that shrank would slide away under the pointer.
 */
export function drawPreviewPane(
  canvas: Canvas,
  box: Box,
  preview: Preview,
  { game, pointedText }: Scene,
): void {
  const { entry, fallen } = preview;
  const room = box.width - widthOf(PLAYS);
  const title = shorten(` PREVIEW  ${plainLabel(entry)}`, room - 2);
  drawBar(canvas, box, padded(title, room) + PLAYS, preview);
  const story = [
    ...(fallen.length > 0 ? [`Falls: ${fallenNames(preview)}.`] : []),
    ...previewStory(preview),
  ];
  const rowsOf = (sentences: readonly string[], role: Role): { text: string; role: Role }[] =>
    sentences.length > 0
      ? wrap(sentences.join(" "), box.width).map((text) => ({ text, role }))
      : [];
  const rows = [
    ...rowsOf(previewWarnings(preview, game.view()), roleOf(preview)),
    ...rowsOf(story, "text"),
    ...rowsOf(pointedText ? [pointedText] : [], "faint"),
  ];
  rows.slice(0, box.height - 1).forEach(({ text, role }, row) => {
    const isCut = row === box.height - 2 && row < rows.length - 1;
    canvas.text(box.x, box.y + 1 + row, isCut ? shorten(`${text} ..`, box.width) : text, role);
  });
}

/** Heads the side panel, whose hearts and enemies are then those of the preview too. */
export function drawPreviewHeading(canvas: Canvas, panel: Box, preview: Preview): void {
  drawBar(canvas, panel, " PREVIEW, not played", preview);
}

/** A bar is in inverse video, so that it stands out without colour too. */
function drawBar(canvas: Canvas, { x, y, width }: Box, text: string, preview: Preview): void {
  const style = canvas.palette.code({ role: roleOf(preview), isInverse: true });
  canvas.grid.write(x, y, padded(text, width), style);
}

const roleOf = ({ entry }: Preview): Role =>
  entry.forecast.harm > 0 ? "danger" : entry.corners ? "treasure" : "key";
