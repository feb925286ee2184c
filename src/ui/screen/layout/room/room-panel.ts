import type { Playthrough } from "../../../../playthrough/playthrough";
import type { View } from "../../../../playthrough/view";
import { shorten, widthOf } from "../../../../support/cells";
import { bonusText, goalText } from "../../../wording/descriptions/goals";
import { badgesText } from "../../../wording/descriptions/stats";
import { poiseText } from "../../../wording/events/bosses";
import { badgeRule } from "../../../wording/events/perks";
import { count } from "../../../wording/names";
import { SHORTCUTS, type Keymap } from "../../keys/keymap";
import type { Box } from "../../paint/grid";
import { bossIn } from "../boss-bar";
import type { Canvas } from "../canvas";
import type { MapGlyphs } from "../map/map-glyphs";
import { linesOf, type Line } from "../panel-lines";
import { turnLine } from "../panel/adventure-panel";
import { badgeEntries } from "../panel/badge-lines";
import { fitted, keyLine, rowsOf } from "../panel/entries";
import { threatEntries } from "../panel/threat-lines";
import { stateLines } from "./state-lines";

/** The badges' rules show only if they leave these rows free too. */
const GAPS_AND_FOOT = 4;
export const BONUS_ROLES = { open: "treasure", earned: "good", lost: "faint" } as const;

/**
 * Draws the panel beside a room. Mario's state and the goal always show. The enemies come next,
 * and the badges take the fullest form for which there are rows left.
 */
export function drawRoomPanel(
  canvas: Canvas,
  box: Box,
  game: Playthrough,
  glyphs: MapGlyphs,
  keymap: Keymap,
  bars: readonly Line[],
): void {
  const view = game.view();
  const { width, height } = box;
  const state = stateLines(game, width);
  const bonus = bonusText(view);
  const boss = bossIn(view);
  const poise = boss && poiseText(boss);
  const goal = [
    ...linesOf(`Goal: ${glyphs.applyTo(goalText(view))}`, width, "good"),
    ...bars,
    ...(poise ? linesOf(poise, width, "treasure") : []),
    ...(bonus ? linesOf(bonus, width, BONUS_ROLES[view.objective?.bonus?.state ?? "open"]) : []),
  ];
  const entries = [...threatEntries(view, width, glyphs), ...badgeEntries(game, width)];
  const needsFoot = view.par !== undefined || view.isLate;
  const rows = height - state.length - goal.length - Number(needsFoot);
  const [rules, names, oneRow] = badgeForms(view, width, keymap);
  const left = rows - rowsOf(entries);
  const badges =
    rules.length + GAPS_AND_FOOT <= left ? rules : names.length <= left ? names : oneRow;
  const around = fitted(entries, Math.max(0, rows - badges.length), keymap.show(SHORTCUTS.survey));
  const spare = rows - badges.length - around.length;
  const hasFoot = needsFoot || spare > 0;
  const parts = [state, goal, around, badges].filter(({ length }) => length > 0);
  const gaps = spare - Number(hasFoot && !needsFoot);
  parts
    .flatMap((part, index): Line[] => (index > 0 && index <= gaps ? [[], ...part] : part))
    .slice(0, height - Number(hasFoot))
    .forEach((line, row) => canvas.line(box.x, box.y + row, line));
  if (hasFoot) canvas.line(box.x, box.y + height - 1, turnLine(view));
}

/** Gives the worn badges with their rules, then by name, and then on one row. */
function badgeForms(view: View, width: number, keymap: Keymap): [Line[], Line[], Line[]] {
  const names = badgesText(view);
  const pointer = keyLine(keymap.show(SHORTCUTS.build), count(view.mario.badges.length, "badge"));
  return [
    view.mario.badges.flatMap((badge) => linesOf(badgeRule(badge), width, "magic", 2)),
    names.flatMap((text) => linesOf(text, width, "magic")),
    names.map((text) =>
      view.level?.quest && widthOf(text) > width ? pointer : [[shorten(text, width), "magic"]],
    ),
  ];
}
