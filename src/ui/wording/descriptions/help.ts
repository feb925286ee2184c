import type { Content } from "../../../game/content/content";
import type { Playthrough } from "../../../playthrough/playthrough";
import type { Visible } from "../../../playthrough/tile-view";
import { padded } from "../../../support/cells";
import type { HelpMode } from "../../editions/edition-ui";
import { uiOf } from "../../editions/ui-of";
import { withHeroName } from "../names";
import { INDENT } from "./help-lists";

const AT_A_PROMPT = [
  "",
  "These take no turn, and work by name too:",
  "?\thelp\tq\tquit\tz\tundo\to\thint",
  "i\tinventory\tm\tmessages\tx\tlook [NAME]\tt\ttravel NAME",
  "\tA NAME is such as toad, coin or pipe, or X,Y.",
  "map\tprints the whole map, and menu the whole menu",
  "redo\tplays the turn that was last undone again",
];

const ON_THE_SCREEN = [
  "{x}\tlook\t{t}\ttravel\t{o}\thint\t{i}\tinventory",
  "{z}\tundo\t{Z}\tredo\t{m}\tmessages\t{q}\tquit",
  "Arrows\tmove too, as do Home, End, PgUp, PgDn and the keypad",
  "Esc\tbacks out",
  "Tab\topens the menu: other games, saves, scores and settings",
  "Mouse\tpoints to look, and clicks to travel or to choose from the menu",
];

/** A tab in a line of help leads to the next column. A row has up to four keys with their actions. */
const COLUMNS = [INDENT.length, 13, 4, 13, 4, 13, 4];

const inColumns = (line: string): string =>
  line
    .split("\t")
    .map((cell, index, { length }) =>
      index < length - 1 ? padded(`${cell} `, COLUMNS[index] ?? 0) : cell,
    )
    .join("");

export function keyHelp(
  content: Content,
  mode: HelpMode,
  showKey = (key: string): string => key,
  inPlaceOfKeys?: readonly string[],
): string[] {
  const { help } = uiOf(content);
  const keys = [...help.keys(content, mode), ...(mode === "prompt" ? AT_A_PROMPT : ON_THE_SCREEN)];
  return [
    content.edition.story,
    "",
    ...(inPlaceOfKeys ?? keys),
    ...(help.rules.length > 0 ? ["", ...help.rules] : []),
  ].map((line) =>
    inColumns(withHeroName(line, content).replace(/\{(.)\}/g, (_, key: string) => showKey(key))),
  );
}

/** Lists the world's kinds with their glyphs, in groups of lines. */
export function glyphHelp(
  game: Playthrough,
  width = Infinity,
  glyphOf = ({ appearance }: Visible): string => appearance.glyph,
): string[][] {
  return uiOf(game.content).help.kinds(game, width, glyphOf);
}
