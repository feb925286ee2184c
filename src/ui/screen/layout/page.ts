import type { Size } from "../../../engine/geometry";
import { wrap } from "../../../support/cells";
import type { Page } from "../scene";
import type { Canvas } from "./canvas";

/** Wraps a page's lines to a window, and says how many rows show at once. */
export function pageRows(
  { lines, picture }: Pick<Page, "lines" | "picture">,
  { width, height }: Size,
): { rows: string[]; shown: number } {
  return {
    rows: lines.flatMap((line) => wrap(line, Math.max(2, width))),
    shown: Math.max(1, height - 2 - (picture?.height ?? 0)),
  };
}

export function drawPage(canvas: Canvas, page: Page, body: Size): void {
  const { title, top, picture } = page;
  const head = 1 + (picture?.height ?? 0);
  picture?.draw(canvas, body);
  const { rows, shown } = pageRows(page, canvas.grid);
  const first = Math.max(0, Math.min(top, rows.length - shown));
  const last = Math.min(rows.length, first + shown, first + body.height - head);
  const end = canvas.text(0, 0, title, "key");
  if (rows.length > shown)
    canvas.text(end + 2, 0, `lines ${first + 1} to ${last} of ${rows.length}`, "faint");
  rows.slice(first, last).forEach((row, index) => canvas.text(0, index + head, row));
}
