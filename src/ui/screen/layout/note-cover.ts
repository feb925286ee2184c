import type { Size } from "../../../engine/geometry";
import type { Cover } from "../scene";
import type { Canvas } from "./canvas";

/** Shows one line in the middle of the screen. */
export class NoteCover implements Cover {
  constructor(readonly text: string) {}

  draw(canvas: Canvas, { width, height }: Size): void {
    canvas.banner({ x: 0, y: Math.floor(height / 2), width, height: 1 }, [[this.text, "text"]]);
  }
}
