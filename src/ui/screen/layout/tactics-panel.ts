import type { Playthrough } from "../../../playthrough/playthrough";
import type { View } from "../../../playthrough/view";
import { padded, shorten, widthOf } from "../../../support/cells";
import { foesOf, isMenacing, nextMove, type Foe } from "../../wording/intents";
import { badgesText, chainText, clockText, leapText } from "../../wording/state";
import type { Line, PanelParts } from "./panel-lines";

const MOST_HEARTS_DRAWN = 5;

/** The side panel where the next turn is known. */
export function tacticsPanel(game: Playthrough, width: number): PanelParts {
  const view = game.view();
  const { par } = game.plan;
  const coins: Line = [[`$${view.coins}`, "treasure"]];
  const leap: Line = [[`  ${leapText(view)}`, view.leapIn > 0 ? "faint" : "text"]];
  const toPar: Line = par === undefined ? [] : [["  Par ", "faint"], [String(par)]];
  const clock = clockText(view).map((text): Line[number] => [
    `  ${text}`,
    view.isLate ? "danger" : "faint",
  ]);
  return {
    state: [
      hearts(view, width),
      [...coins, ...leap],
      ...badgesText(view).map((text): Line => [[shorten(text, width), "magic"]]),
      ...(view.chain > 0 ? [[[chainText(view), "treasure"] as const]] : []),
    ],
    // Whoever is about to hit comes first, so that a short panel never leaves it out.
    enemies: foesOf(view)
      .toSorted((a, b) => Number(isMenacing(b)) - Number(isMenacing(a)))
      .map((foe) => foeLine(foe, width)),
    foot: [[["Turn ", "faint"], [String(view.turn)], ...toPar, ...clock]],
  };
}

function hearts({ mario: { hp, maxHp } }: View, width: number): Line {
  const figures = `Hearts ${hp}/${maxHp}`;
  if (maxHp > MOST_HEARTS_DRAWN || figures.length + 3 * maxHp > width) return [[figures]];
  return [[figures], [" <3".repeat(hp), "danger"], [" --".repeat(maxHp - hp), "faint"]];
}

function foeLine(foe: Foe, width: number): Line {
  const { appearance, quarry, hp, maxHp } = foe.actor;
  const { glyph, tone } = appearance;
  const name = quarry ? `${hp}/${maxHp} ${appearance.name}` : appearance.name;
  const move = nextMove(foe);
  const room = Math.max(2, width - widthOf(move) - 3);
  const isIdle = ["sleep", "rest", "reload"].includes(foe.intent);
  return [
    [glyph, isIdle ? "faint" : tone],
    [` ${padded(shorten(name, room), room)} `],
    [move, isMenacing(foe) ? "danger" : isIdle ? "faint" : "text"],
  ];
}
