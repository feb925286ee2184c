import { stepsBetween } from "../../../../engine/geometry";
import type { ActorView } from "../../../../playthrough/actor-view";
import type { Playthrough } from "../../../../playthrough/playthrough";
import type { View } from "../../../../playthrough/view";
import { padded, shorten, wrap } from "../../../../support/cells";
import { placeName } from "../../../wording/lessons";
import { capitalised } from "../../../wording/names";
import { goalText } from "../../../wording/sights/goals";
import { attackText, carriedText, statusText } from "../../../wording/sights/state";
import type { Box } from "../../paint/grid";
import type { Legend } from "../map/legend";
import type { Line, PanelParts } from "../panel-lines";
import type { Sheet } from "../sheet";
import { tacticsPanel } from "./tactics-panel";

const NEARBY = 6;

export function drawSidePanel(
  sheet: Sheet,
  box: Box,
  game: Playthrough,
  legend: Legend,
  bars: readonly Line[],
): void {
  const view = game.view();
  const { width, height } = box;
  const { state, enemies, foot } = game.content.edition.hasDice
    ? dicePanel(game, width)
    : tacticsPanel(game, width, legend);
  const head: Line[] = [
    [[shorten(placeName(game), width), "key"]],
    ...state,
    ...view.mario.statuses.map((status): Line => {
      const text = capitalised(statusText(status));
      return [[text, text.endsWith("!") ? "danger" : "magic"]];
    }),
    ...bars,
  ];
  const goal = wrap(`Goal: ${legend.applyTo(goalText(view))}`, width).map((line): Line => [
    [line, "good"],
  ]);

  // Inventory and enemies share the rows that are left, and spare ones become gaps.
  const room = Math.max(0, height - head.length - goal.length - foot.length);
  const carried = carriedText(view).map((text): Line => [[shorten(capitalised(text), width)]]);
  const items = atMost(carried, Math.max(Math.ceil(room / 2), room - enemies.length));
  const foes = atMost(enemies, room - items.length);
  const gap: Line[] = room - items.length - foes.length >= 2 ? [[]] : [];
  const lines = [...head, ...items, ...gap, ...goal, ...gap, ...foes].slice(
    0,
    height - foot.length,
  );

  lines.forEach((line, row) => sheet.line(box.x, box.y + row, line));
  foot.forEach((line, row) => sheet.line(box.x, box.y + height - foot.length + row, line));
}

function dicePanel(game: Playthrough, width: number): PanelParts {
  const view = game.view();
  return {
    state: [hpBar(view, width), [[`$${view.coins}`, "treasure"], [`  Hit ${attackText(view)}`]]],
    enemies: nearbyEnemies(view, width),
    foot: [
      [["Turn ", "faint"], [String(view.turn)]],
      [["Seed ", "faint"], [shorten(game.seed, width - 5)]],
    ],
  };
}

function atMost(lines: readonly Line[], rows: number): readonly Line[] {
  if (lines.length <= rows) return lines;
  return rows < 1
    ? []
    : [...lines.slice(0, rows - 1), [[`and ${lines.length - rows + 1} more`, "faint"]]];
}

function hpBar({ mario: { hp, maxHp } }: View, width: number): Line {
  const figures = ` ${hp}/${maxHp}`.padStart(2 * String(maxHp).length + 2);
  const length = Math.max(0, width - "HP []".length - figures.length);
  const filled = Math.ceil((length * hp) / maxHp);
  const role = hp * 3 <= maxHp ? "danger" : hp * 3 <= maxHp * 2 ? "treasure" : "good";
  return [
    ["HP ["],
    ["#".repeat(filled), role],
    ["-".repeat(length - filled), "faint"],
    [`]${figures}`],
  ];
}

/** The worst first, and not by distance, so that the list holds still while they move. */
function nearbyEnemies({ enemies, mario }: View, width: number): Line[] {
  const isBeside = (enemy: ActorView): number => Number(stepsBetween(enemy, mario) === 1);
  return enemies
    .filter((enemy) => stepsBetween(enemy, mario) <= Math.max(NEARBY, enemy.reach + 1))
    .sort((a, b) => isBeside(b) - isBeside(a) || b.worstBlow - a.worstBlow)
    .map(({ appearance: { glyph, name, tone }, hp, maxHp }) => {
      const figures = `${hp}/${maxHp}`;
      const room = Math.max(0, width - figures.length - 3);
      return [[glyph, tone], [` ${padded(shorten(name, room), room)} ${figures}`]];
    });
}
