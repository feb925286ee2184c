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
export function drawPreviewPane(canvas: Canvas, box: Box, preview: Preview, scene: Scene): void {
  const room = box.width - widthOf(PLAYS);
  const title = shorten(` PREVIEW  ${plainLabel(preview.entry)}`, room - 2);
  drawBar(canvas, box, padded(title, room) + PLAYS, preview);
  const rows = previewParagraphs(preview, scene).flatMap(({ text, role }) =>
    wrap(text, box.width).map((row) => ({ text: row, role })),
  );
  rows.slice(0, box.height - 1).forEach(({ text, role }, row) => {
    const isCut = row === box.height - 2 && row < rows.length - 1;
    canvas.text(box.x, box.y + 1 + row, isCut ? shorten(`${text} ..`, box.width) : text, role);
  });
}

/** Tells what a previewed choice costs, what then happens, and what the pointer is on. */
export function previewParagraphs(
  preview: Preview,
  { game, pointedText }: Scene,
): { text: string; role: Role }[] {
  const falls = preview.fallen.length > 0 ? [`Falls: ${fallenNames(preview)}.`] : [];
  const paragraphs: { text: string; role: Role }[] = [
    { text: previewWarnings(preview, game.view()).join(" "), role: roleOfPreview(preview) },
    { text: [...falls, ...previewStory(preview)].join(" "), role: "text" },
    { text: pointedText ?? "", role: "faint" },
  ];
  return paragraphs.filter(({ text }) => text !== "");
}

/** Heads the side panel, whose hearts and enemies are then those of the preview too. */
export function drawPreviewHeading(canvas: Canvas, panel: Box, preview: Preview): void {
  drawBar(canvas, panel, " PREVIEW, not played", preview);
}

/** A bar is in inverse video, so that it stands out without colour too. */
function drawBar(canvas: Canvas, { x, y, width }: Box, text: string, preview: Preview): void {
  const style = canvas.palette.code({ role: roleOfPreview(preview), isInverse: true });
  canvas.grid.write(x, y, padded(text, width), style);
}

export const roleOfPreview = ({ entry }: Preview): Role =>
  entry.forecast.harm > 0 ? "danger" : entry.corners ? "treasure" : "key";
