import type { Size } from "../../../../engine/geometry";
import { shorten, toCells, wrap } from "../../../../support/cells";
import { graphemes } from "../../../../support/graphemes";
import { printable } from "../../../../support/user-text";
import type { MenuStack } from "../../../home/menu-stack";
import type { TextField } from "../../../home/text-field";
import type { Cover } from "../../scene";
import type { Canvas } from "../canvas";
import { HomeCover, lightUp } from "./home-cover";
import { layOutMenu } from "./menu-layout";

const PROMPT = "> ";
/** This keeps a cell for each half of a wide character under the cursor. */
const CURSOR_ROOM = 2;

/** Draws a menu's question, the answer so far with its cursor, and why an answer was refused. */
export class QuestionCover implements Cover {
  constructor(
    readonly menus: MenuStack,
    readonly field: TextField,
  ) {}

  draw(canvas: Canvas, body: Size): void {
    const { menu, message = "" } = this.menus;
    new HomeCover(this.menus, 0).draw(canvas, body);
    const { x, y, width, text } = layOutMenu(menu, body);
    const row = y + text.length + 1;
    // A long answer scrolls, so that the cursor stays in sight.
    const before = toCells(this.field.before).slice(PROMPT.length + CURSOR_ROOM - width);
    const cursor = canvas.text(canvas.text(x, row, PROMPT, "key"), row, before.join(""));
    const [under = " ", ...rest] = graphemes(printable(this.field.after));
    const end = canvas.text(cursor, row, under);
    lightUp(canvas, cursor, row, end, "key");
    if (x + width - end >= CURSOR_ROOM)
      canvas.text(end, row, shorten(rest.join(""), x + width - end));
    wrap(message, width).forEach((line, at) => canvas.text(x, row + 2 + at, line, "danger"));
  }
}
