import type { Point } from "../../../../engine/geometry";
import type { Playthrough } from "../../../../playthrough/playthrough";
import type { Role } from "../../../colour/themes";
import type { PickEntry } from "../../../wording/quest/pick-menu";
import type { Canvas } from "../canvas";
import type { CardLines } from "./card-lines";

/** One way of laying out a pick's options. */
export interface Options {
  readonly height: number;
  draw(canvas: Canvas, corner: Point): void;
}

export interface OptionsContext {
  readonly game: Playthrough;
  readonly lines: CardLines;
  readonly width: number;
  readonly highlighted: PickEntry | undefined;
}

export const costRole = ({ isAffordable }: PickEntry): Role =>
  isAffordable ? "treasure" : "danger";

/** Writes an option's title. The highlighted one is in inverse video, so that it needs no colour. */
export function drawTitle(
  canvas: Canvas,
  { x, y }: Point,
  text: string,
  entry: PickEntry,
  isHighlighted: boolean,
): number {
  const role = entry.isAffordable ? "key" : "faint";
  return canvas.grid.write(x, y, text, canvas.palette.code({ role, isInverse: isHighlighted }));
}

const BUTTON_GAP = 3;

/** Lays out the lesser options, such as "Leave", in one row. */
export function buttonRow(entries: readonly PickEntry[], context: OptionsContext): Options {
  return {
    height: Math.min(1, entries.length),
    draw(canvas, { x, y }) {
      entries.reduce((left, entry) => {
        const isHighlighted = entry === context.highlighted;
        const text = entry.title;
        const start = canvas.text(left, y, `${isHighlighted ? ">" : " "}[${entry.key}] `, "key");
        const end = drawTitle(canvas, { x: start, y }, text, entry, isHighlighted);
        canvas.hotspots.push({ x: left, y, width: end - left, presses: [entry.key] });
        return end + BUTTON_GAP;
      }, x);
    },
  };
}
