import type { Playthrough } from "../../../../playthrough/playthrough";
import type { Visible } from "../../../../playthrough/tile-view";
import type { View } from "../../../../playthrough/view";
import { padded, shorten, widthOf } from "../../../../support/cells";
import {
  foesOf,
  isMenacing,
  isResting,
  menacingFirst,
  nextMove,
  type Foe,
} from "../../../wording/descriptions/intents";
import { capitalised } from "../../../wording/names";
import { badgesText, chainText, clockText, leapText } from "../../../wording/descriptions/stats";
import type { MapGlyphs } from "../map/map-glyphs";
import type { Line, PanelParts, Span } from "../panel-lines";
import { badgeLines } from "./badge-lines";

const MOST_HEARTS_DRAWN = 5;

/** The adventure's side panel shows hearts, the leap, and each enemy's next move. */
export function adventurePanel(game: Playthrough, width: number, glyphs: MapGlyphs): PanelParts {
  const view = game.view();
  const { par } = game.plan;
  const coins: Line = [[`$${view.coins}`, "treasure"]];
  const leap: Line = [[`  ${leapText(view)}`, view.leapIn > 0 ? "faint" : "text"]];
  const toPar: Line = par === undefined ? [] : [["  Par ", "faint"], [String(par)]];
  // The clock's number has the same style as the turn's, so that updating both needs no extra
  // escape code.
  const clock = clockText(view).flatMap((text): Line => {
    const [label = "", figure = ""] = `  ${text}`.split(/(\d+)$/);
    return view.isLate ? [[label + figure, "danger"]] : [[label, "faint"], [figure]];
  });
  // Enemies that are about to hit come first and sleepers last, because a short panel drops its
  // last lines.
  const foes = menacingFirst(foesOf(view));
  const linesOf = (isAsleep: boolean): Line[] =>
    foes
      .filter(({ intent }) => (intent === "sleep") === isAsleep)
      .map((foe) => foeLine(foe, width, glyphs));
  return {
    state: [
      hearts(view, width),
      game.isOver ? coins : [...coins, ...leap],
      ...badgesText(view).map((text): Line => [[shorten(text, width), "magic"]]),
      ...(view.chain > 0 ? [[[chainText(view), "treasure"] as const]] : []),
    ],
    enemies: [
      ...linesOf(false),
      ...deviceLines(view, width, glyphs),
      ...linesOf(true),
      ...badgeLines(game, width),
    ],
    foot: [[["Turn ", "faint"], [String(view.turn)], ...toPar, ...clock]],
  };
}

function hearts({ mario: { hp, maxHp } }: View, width: number): Line {
  const figures = `Hearts ${hp}/${maxHp}`;
  if (maxHp > MOST_HEARTS_DRAWN || figures.length + 3 * maxHp > width) return [[figures]];
  return [[figures], [" <3".repeat(hp), "danger"], [" --".repeat(maxHp - hp), "faint"]];
}

function foeLine(foe: Foe, width: number, glyphs: MapGlyphs): Line {
  const { appearance, boss: facts, hp, maxHp } = foe.actor;
  const name = facts ? `${hp}/${maxHp} ${appearance.name}` : appearance.name;
  const isIdle = foe.intent === "sleep" || isResting(foe);
  return entry(
    [glyphs.glyphOf(foe.actor), isIdle ? "faint" : appearance.tone],
    name,
    [nextMove(foe), isMenacing(foe) ? "danger" : isIdle ? "faint" : "text"],
    width,
  );
}

/**
 * Lists the grounds with a timer, the soonest first. Those of one kind with the same timer share a
 * line.
 */
function deviceLines(view: View, width: number, glyphs: MapGlyphs): Line[] {
  if (view.outcome !== "playing") return [];
  const groups = new Map<string, { ground: Visible; turns: number; count: number }>();
  for (const { ground, facts } of view.features) {
    const turns = facts.turnsLeft;
    if (!turns) continue;
    const key = `${ground.kind} ${turns}`;
    groups.set(key, { ground, turns, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  return [...groups.values()]
    .sort((a, b) => a.turns - b.turns)
    .map(({ ground, turns, count }) => {
      const { name, tone, verb } = ground.appearance;
      // Only a harmful ground has a verb.
      const change = verb ? "strikes" : "changes";
      return entry(
        [glyphs.glyphOf(ground), tone],
        capitalised(name) + (count > 1 ? ` x${count}` : ""),
        turns > 1 ? [`${change} in ${turns}`] : [change, verb ? "danger" : "text"],
        width,
      );
    });
}

function entry(glyph: Span, name: string, move: Span, width: number): Line {
  const room = Math.max(2, width - widthOf(glyph[0]) - widthOf(move[0]) - 2);
  return [glyph, [` ${padded(shorten(name, room), room)} `], move];
}
