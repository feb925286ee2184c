import type { Content } from "../../../game/content/content";
import type { Playthrough } from "../../../playthrough/playthrough";
import type { Visible } from "../../../playthrough/tile-view";
import { padded } from "../../../support/cells";
import type { HelpMode } from "../../editions/edition-ui";
import { uiOf } from "../../editions/ui-of";
import { withHeroName } from "../names";
import { INDENT } from "./help-lists";

const AT_A_PROMPT = [
  "These take no turn, and work by name too:",
  "? help   q quit   z undo   i inventory   m messages   o hint   map   menu",
  "x look [NAME]   t travel NAME   (a name such as toad, coin or pipe, or X,Y)",
  "redo plays the turn that was last undone again.",
];

const ON_THE_SCREEN = [
  "Arrows, Home, End, PgUp, PgDn and the keypad move too. Esc backs out.",
  "{x} look   {t} travel   {o} hint   {z} undo   {i} inventory   {m} messages   {?} help   {q} quit",
  "{Z} redoes the turn that was last undone.",
  "Tab opens the menu: other games, saves, scores and settings.",
  "Mouse: point to look, click to travel or to choose from the menu.",
];

export function keyHelp(
  content: Content,
  mode: HelpMode,
  showKey = (key: string): string => key,
): string[] {
  const { help } = uiOf(content);
  return [
    content.edition.story,
    "",
    ...help.keys(content, mode),
    ...(mode === "prompt" ? AT_A_PROMPT : ON_THE_SCREEN),
    ...(help.rules.length > 0 ? ["", ...help.rules] : []),
  ].map((line) =>
    withHeroName(line, content)
      .replace(/^\{(.)\} {8}/, (_marker, key: string) => padded(showKey(key), INDENT.length))
      .replace(/\{(.)\}/g, (_marker, key: string) => showKey(key)),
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
