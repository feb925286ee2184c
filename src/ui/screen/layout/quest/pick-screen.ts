import type { Size } from "../../../../engine/geometry";
import type { OpenPick } from "../../../../game/picks";
import type { Playthrough } from "../../../../playthrough/playthrough";
import { widthOf } from "../../../../support/cells";
import { powerUpOf, seedText } from "../../../wording/quest/build";
import { pickMenu, pickPrompt, type PickMenu } from "../../../wording/quest/pick-menu";
import { newsLines } from "../../../wording/quest/room-result";
import type { Keymap } from "../../keys/keymap";
import type { Scene } from "../../scene";
import { wrapButtons, type Canvas } from "../canvas";
import type { MapGlyphs } from "../map/map-glyphs";
import { placeOf } from "../map/place";
import { drawSkyline } from "../map/skyline";
import { lengthOf, linesOf, type Line } from "../panel-lines";
import { hearts } from "../panel/adventure-panel";
import { drawBanner, roadLine } from "./banner";
import { CardLines } from "./card-lines";
import { optionCards } from "./option-cards";
import { optionList } from "./option-list";
import { buttonRow, type Options, type OptionsContext } from "./options";

const WIDEST = 122;
const SKY_ROWS = 5;
/** The row of Mario's state and the banner. */
const HEAD_ROWS = 2;

/** Draws an open pick over the whole body of the screen. */
export function drawPick(
  canvas: Canvas,
  body: Size,
  pick: OpenPick,
  scene: Scene,
  glyphs: MapGlyphs,
  keymap: Keymap,
): void {
  const { game } = scene;
  const menu = pickMenu(pick, game);
  const width = Math.min(WIDEST, body.width);
  const x = (body.width - width) >> 1;
  const lines = new CardLines(game, glyphs);
  const highlighted = menu.entries.find(({ key }) => key === scene.picking?.key);
  const context = { game, lines, width, highlighted };
  const buttons = buttonRow(
    menu.entries.filter(({ emblem }) => !emblem),
    context,
  );
  const intro = lines.wrapped([...newsLines(game), ...menu.intro], width);
  const choices = wrapButtons(scene.choices ?? [], width);
  const notices = [
    ...(scene.tips ?? []).flatMap((tip) => linesOf(tip, width, "good")),
    ...(scene.notice ?? []).flatMap((notice) => linesOf(notice, width, "text")),
  ];
  const prompt = scene.picking ? linesOf(pickPrompt(menu, highlighted), width, "key") : [];
  const foot = [...notices, ...withSeed(prompt, game, width)];
  const rows =
    body.height - HEAD_ROWS - intro.length - buttons.height - foot.length - choices.length;
  // An only way, as to a boss, shows its first rule unasked, so its card must leave room for that.
  const rule = menu.entries.length === 1 ? (menu.entries[0]?.details.slice(0, 1) ?? []) : [];
  const ruleRows = rule.length > 0 ? lines.wrapped(rule, width).length + 1 : 0;
  const { options, worn } = bestFit(menu, context, rows - ruleRows);

  // Every option's details get the same rows, so that nothing moves with the highlight.
  const detailRows = menu.entries.map(({ details }) => lines.wrapped(details, width).length);
  const free = Math.max(0, rows - options.height - worn.length);
  const reserved = Math.min(free, Math.max(...detailRows));
  const shown = (menu.entries.length === 1 ? menu.entries[0] : highlighted)?.details ?? [];
  const details = lines.fitted(shown, width, reserved, keymap.show("x"));
  const gap = free - reserved >= 3 ? 1 : 0;
  const sky = Math.min(SKY_ROWS, free - reserved - 3 * gap);

  drawHead(canvas, body.width, sky, game, menu.title);
  const write = (top: number, some: readonly Line[]): number => {
    some.forEach((line, row) => canvas.line(x, top + row, line));
    return top + some.length;
  };
  const top = write(HEAD_ROWS + sky, intro) + gap;
  options.draw(canvas, { x, y: top });
  buttons.draw(canvas, { x, y: top + options.height });
  const below = top + options.height + buttons.height + gap;
  write(below, details);
  const end = write(below + reserved + (reserved > 0 ? gap : 0), worn);
  // In a window too small for all of it, the options matter more than the notices.
  const bottom = Math.max(end, body.height - choices.length - foot.length);
  canvas.buttons(x, write(bottom, foot.slice(0, Math.max(0, body.height - bottom))), choices);
}

/** Puts the seed at the end of the prompt's row, if there is room. */
function withSeed(prompt: readonly Line[], game: Playthrough, width: number): Line[] {
  const seed = seedText(game);
  return prompt.map((line) => {
    const gap = width - lengthOf(line) - widthOf(seed);
    return gap >= 2 && prompt.length === 1 ? [...line, [" ".repeat(gap) + seed, "faint"]] : line;
  });
}

/** Takes the richest layout that fits. The options keep their whole text in every one. */
function bestFit(
  menu: PickMenu,
  context: OptionsContext,
  rows: number,
): { options: Options; worn: Line[] } {
  const { lines, width } = context;
  const entries = menu.entries.filter(({ emblem }) => emblem);
  const tight = optionList(entries, context, true);
  const forms = [optionCards(entries, context) ?? [], optionList(entries, context, false), tight];
  const names = linesOf(menu.worn, width, "magic");
  const rules = lines.wrapped(menu.wornInFull, width);
  for (const worn of rules.length > 0 ? [rules, names] : [names]) {
    const options = forms.flat().find(({ height }) => height + worn.length <= rows);
    if (options) return { options, worn };
  }
  return { options: tight, worn: [] };
}

function drawHead(
  canvas: Canvas,
  width: number,
  sky: number,
  game: Playthrough,
  title: string,
): void {
  const view = game.view();
  const { level, mario, coins } = view;
  const place: Line = level ? [[`${level.name}  `, "key"], ...roadLine(level, view)] : [];
  const state: Line = [...hearts(view, width >> 1), [`  $${coins}`, "treasure"]];
  const whole: Line = [
    [mario.appearance.name.toUpperCase(), "hero"],
    ["  "],
    ...state,
    [`  ${powerUpOf(view)?.name ?? ""}`, "magic"],
  ];
  canvas.line(0, 0, lengthOf(whole) + lengthOf(place) < width ? whole : state);
  canvas.line(width - lengthOf(place), 0, place);
  const banner = { x: 0, y: 1 + sky, width, height: 1 };
  const scenery = placeOf(game);
  const pane = { x: 0, y: 1, width, height: sky };
  drawSkyline(canvas.grid, pane, banner, scenery, canvas.palette.mapStylesFor(scenery));
  drawBanner(canvas, banner, title.toUpperCase(), "key");
}
