import { widthOf, wrap } from "../../../../support/cells";
import type { PickEntry } from "../../../wording/quest/pick-menu";
import { EMBLEMS } from "../../art/emblems";
import { lengthOf, type Line, type Span } from "../panel-lines";
import { costRole, drawTitle, type Options, type OptionsContext } from "./options";

/** The mark of the highlight and the option's digit take this many columns. */
const INDENT = 5;

interface ListedOption {
  readonly entry: PickEntry;
  readonly icon: Line;
  /** What follows the title on its row. */
  readonly tail: Line;
  readonly rest: readonly string[];
}

/**
 * Lays out options one under another. An option's text has rows of its own, or with `isTight` it
 * starts on the row of its title.
 */
export function optionList(
  entries: readonly PickEntry[],
  context: OptionsContext,
  isTight: boolean,
): Options {
  const items = entries.map((entry) => itemOf(entry, context, isTight));
  return {
    height: items.reduce((sum, { rest }) => sum + 1 + rest.length, 0),
    draw(canvas, { x, y }) {
      items.reduce((top, { entry, icon, tail, rest }) => {
        const isHighlighted = entry === context.highlighted;
        canvas.line(x, top, [[`${isHighlighted ? ">" : " "}[${entry.key}] `, "key"], ...icon]);
        const at = { x: x + INDENT + lengthOf(icon), y: top };
        canvas.line(drawTitle(canvas, at, entry.title, entry, isHighlighted), top, tail);
        const role = entry.isAffordable ? "text" : "faint";
        rest.forEach((row, down) => canvas.text(x + INDENT, top + 1 + down, row, role));
        for (let down = 0; down <= rest.length; down++)
          canvas.hotspots.push({ x, y: top + down, width: context.width, presses: [entry.key] });
        return top + 1 + rest.length;
      }, y);
    },
  };
}

function itemOf(
  entry: PickEntry,
  { lines, width }: OptionsContext,
  isTight: boolean,
): ListedOption {
  const { tags, cost, title, emblem = "badge" } = entry;
  const icon = lines.iconOf(entry.icon);
  const tail: Span[] = [];
  if (tags.length > 0) tail.push([` (${tags.join(", ")})`, EMBLEMS[emblem].role]);
  if (cost) tail.push([` ${cost}`, costRole(entry)]);
  const text = entry.lines.map((line) => line.text).join("; ");
  const room = width - INDENT;
  const left = room - lengthOf(icon) - widthOf(title) - lengthOf(tail) - 2;
  const [first = ""] = isTight && left > 0 ? wrap(text, left) : [];
  // A word that is longer than the room would be cut in two.
  const start = `${text} `.startsWith(`${first} `) ? first : "";
  if (start) tail.push([`  ${start}`, entry.isAffordable ? "text" : "faint"]);
  const rest = text.slice(start.length).trim();
  return { entry, icon, tail, rest: rest ? wrap(rest, room) : [] };
}
