import type { Size } from "../../../../engine/geometry";
import type { Playthrough } from "../../../../playthrough/playthrough";
import type { View } from "../../../../playthrough/view";
import { shorten } from "../../../../support/cells";
import { capitalised } from "../../../wording/names";
import {
  badgesText,
  carriedText,
  chainText,
  clockText,
  leapText,
} from "../../../wording/descriptions/stats";
import { SHORTCUTS, type Keymap } from "../../keys/keymap";
import type { MapGlyphs } from "../map/map-glyphs";
import { linesOf, type Line, type PanelParts } from "../panel-lines";
import { badgeEntries, isInShop } from "./badge-lines";
import { fitted, keyLine, rowsOf } from "./entries";
import { threatEntries } from "./threat-lines";

const MOST_HEARTS_DRAWN = 5;
/** A panel of this many rows names every badge. */
const TALL = 20;

/** The adventure's side panel shows hearts, the leap, and each enemy's next move. */
export function adventurePanel(
  game: Playthrough,
  { width, height }: Size,
  glyphs: MapGlyphs,
  keymap: Keymap,
): PanelParts {
  const view = game.view();
  const coins: Line = [[`$${view.coins}`, "treasure"]];
  const leap: Line = [[`  ${leapText(view)}`, view.leapIn > 0 ? "faint" : "text"]];
  return {
    state: [
      hearts(view, width),
      game.isOver ? coins : [...coins, ...leap],
      ...badgesText(view).flatMap((text) =>
        linesOf(height >= TALL ? text : shorten(text, width), width, "magic"),
      ),
      ...(view.chain > 0 ? [[[chainText(view), "treasure"] as const]] : []),
    ],
    lists(rows) {
      const badges = badgeEntries(game, width);
      const key = keymap.show(SHORTCUTS.survey);
      // The shop's badges are listed under the map, where each has a whole row.
      const inShop = isInShop(game) && badges.length > 0;
      const entries = [...threatEntries(view, width, glyphs), ...(inShop ? [] : badges)];
      if (inShop) entries.push({ lines: [keyLine(key, "the badges")], count: 1 });
      const carried = carriedLines(view, width, rows - rowsOf(entries)).slice(
        0,
        Math.max(0, rows - 1),
      );
      return { carried, around: fitted(entries, rows - carried.length, key) };
    },
    foot: [turnLine(view)],
  };
}

export function turnLine(view: View): Line {
  const { par } = view;
  const toPar: Line = par === undefined ? [] : [["  Par ", "faint"], [String(par)]];
  // The clock's number has the same style as the turn's, so that updating both needs no extra
  // escape code.
  const clock = clockText(view).flatMap((text): Line => {
    const [label = "", figure = ""] = `  ${text}`.split(/(\d+)$/);
    return view.isLate ? [[label + figure, "danger"]] : [[label, "faint"], [figure]];
  });
  return [["Turn ", "faint"], [String(view.turn)], ...toPar, ...clock];
}

export function hearts({ mario: { hp, maxHp } }: View, width: number): Line {
  const figures = `Hearts ${hp}/${maxHp}`;
  if (maxHp > MOST_HEARTS_DRAWN || figures.length + 3 * maxHp > width) return [[figures]];
  return [[figures], [" <3".repeat(hp), "danger"], [" --".repeat(maxHp - hp), "faint"]];
}

/** Items share one row when the enemies need the others, since the menu names them too. */
export function carriedLines(view: View, width: number, spareRows: number): Line[] {
  const items = carriedText(view).map(capitalised);
  const texts = items.length > Math.max(1, spareRows) ? [items.join(", ")] : items;
  return texts.map((text) => [[shorten(text, width)]]);
}
