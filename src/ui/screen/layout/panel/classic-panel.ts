import { stepsBetween, type Size } from "../../../../engine/geometry";
import type { ActorView } from "../../../../playthrough/actor-view";
import type { Playthrough } from "../../../../playthrough/playthrough";
import type { View } from "../../../../playthrough/view";
import { padded, shorten, widthOf } from "../../../../support/cells";
import { attackText, carriedText } from "../../../wording/descriptions/stats";
import { capitalised } from "../../../wording/names";
import type { MapGlyphs } from "../map/map-glyphs";
import type { Line, PanelParts } from "../panel-lines";

const NEARBY = 6;

/** Classic's side panel shows HP, the odds of a hit and the enemies nearby. */
export function classicPanel(game: Playthrough, { width }: Size, glyphs: MapGlyphs): PanelParts {
  const view = game.view();
  return {
    state: [hpBar(view, width), [[`$${view.coins}`, "treasure"], [`  Hit ${attackText(view)}`]]],
    lists(rows) {
      const enemies = nearbyEnemies(view, width, glyphs);
      const items = carriedText(view).map((text): Line => [[shorten(capitalised(text), width)]]);
      const carried = atMost(items, Math.max(Math.ceil(rows / 2), rows - enemies.length));
      return { carried, around: atMost(enemies, rows - carried.length) };
    },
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

/**
 * Lists the enemies near Mario. They are sorted by danger and not by distance, so that the list
 * holds still while they move.
 */
function nearbyEnemies({ enemies, mario }: View, width: number, glyphs: MapGlyphs): Line[] {
  const isBeside = (enemy: ActorView): number => Number(stepsBetween(enemy, mario) === 1);
  return enemies
    .filter((enemy) => stepsBetween(enemy, mario) <= Math.max(NEARBY, enemy.reach + 1))
    .sort((a, b) => isBeside(b) - isBeside(a) || b.worstBlow - a.worstBlow)
    .map((enemy) => {
      const { hp, maxHp } = enemy;
      const { name, tone } = enemy.appearance;
      const glyph = glyphs.glyphOf(enemy);
      const figures = `${hp}/${maxHp}`;
      const room = Math.max(0, width - figures.length - widthOf(glyph) - 2);
      return [[glyph, tone], [` ${padded(shorten(name, room), room)} ${figures}`]];
    });
}
