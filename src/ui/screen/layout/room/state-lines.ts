import type { Playthrough } from "../../../../playthrough/playthrough";
import type { View } from "../../../../playthrough/view";
import { padded, shorten, widthOf } from "../../../../support/cells";
import { chainText, leapText } from "../../../wording/descriptions/stats";
import { placeName } from "../../../wording/lessons";
import { powerUpOf } from "../../../wording/quest/build";
import { lengthOf, type Line } from "../panel-lines";
import { carriedLines, hearts } from "../panel/adventure-panel";
import { statusLine } from "../panel/side-panel";
import { roadLine } from "../quest/banner";

/** Gives the top of a room's panel: where Mario is, what he has, and what he can do. */
export function stateLines(game: Playthrough, width: number): Line[] {
  const view = game.view();
  const coins: Line = [[`$${view.coins}`, "treasure"]];
  const leap: Line = game.isOver
    ? []
    : [[`  ${leapText(view)}`, view.leapIn > 0 ? "faint" : "text"]];
  const power = powerLine(view);
  const statuses = view.mario.statuses.filter(({ effect }) => !power || effect.slot !== "power-up");
  return [
    placeLine(game, width),
    ...(power
      ? [
          [...hearts(view, width - lengthOf(coins) - 2), ["  "] as const, ...coins],
          fit(power, leap, width),
        ]
      : [hearts(view, width), [...coins, ...leap]]),
    ...statuses.map(statusLine),
    ...(view.chain > 0 ? [[[chainText(view), "treasure"] as const]] : []),
    ...carriedLines(view, width, 1),
  ];
}

function placeLine(game: Playthrough, width: number): Line {
  const view = game.view();
  const whole = view.level?.quest ? roadLine(view.level, view) : [];
  // The world's number gives way to a long name.
  const road = widthOf(placeName(game)) + lengthOf(whole) < width ? whole : whole.slice(1);
  const room = width - lengthOf(road);
  const name = shorten(placeName(game), room - Math.min(1, road.length));
  return [[road.length > 0 ? padded(name, room) : name, "key"], ...road];
}

/** A world that allows more charges than this shows them as numbers. */
const MOST_PIPS = 6;

/** Draws the power-up with a pip for each charge, as in "Fire [**.]", where throws cost charges. */
function powerLine(view: View): Line | undefined {
  const { charges } = view;
  const name = powerUpOf(view)?.name.split(" ")[0];
  if (!charges || name === undefined) return undefined;
  const { now, most } = charges;
  if (Math.max(now, most) > MOST_PIPS) return [[`${name} ${now}/${most}`, "magic"]];
  return [
    [`${name} [`, now > 0 ? "magic" : "faint"],
    ["*".repeat(now), "treasure"],
    [".".repeat(Math.max(0, most - now)), "faint"],
    ["]", now > 0 ? "magic" : "faint"],
  ];
}

/** The leap's rest loses its unit where the row is short. */
function fit(power: Line, leap: Line, width: number): Line {
  const whole = [...power, ...leap];
  if (lengthOf(whole) <= width) return whole;
  return [
    ...power,
    ...leap.map(([text, role = "text"]) => [text.replace(/ turns?$/, ""), role] as const),
  ];
}
