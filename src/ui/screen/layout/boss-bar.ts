import { Status } from "../../../game/status";
import type { ActorView } from "../../../playthrough/actor-view";
import type { View } from "../../../playthrough/view";
import { shorten, widthOf } from "../../../support/cells";
import type { Line } from "./panel-lines";

const MOST_PARTS = 10;

/**
 * Finds the zone's boss. Classic's Bowser has no boss capability, and is recognised by having a
 * proper name.
 */
export const bossIn = ({ actors }: View): ActorView | undefined =>
  actors.find(
    (actor) =>
      actor.hasCapability(Status.Boss) ||
      (actor.appearance.pronoun !== undefined && actor.hasCapability(Status.Hostile)),
  );

/**
 * Draws a health bar such as "Boom Boom [########|########|--------] 2/3". A boss with few HP gets
 * one segment for each.
 */
export function bossBar({ appearance, hp, maxHp }: ActorView, width: number, progress = 1): Line {
  const figures = ` ${hp}/${maxHp}`.padStart(2 * String(maxHp).length + 2);
  const frame = figures.length + " []".length;
  const name = shorten(appearance.name, width - frame - Math.min(maxHp, MOST_PARTS));
  const room = Math.max(1, width - widthOf(name) - frame);
  const part = maxHp <= MOST_PARTS ? Math.floor((room + 1) / maxHp) : 1;
  const length = part > 1 ? part * maxHp - 1 : room;
  const filled = Math.ceil((length * hp * progress) / maxHp);
  const bar = Array.from({ length }, (_, at) =>
    part > 1 && (at + 1) % part === 0 ? "|" : at < filled ? "#" : "-",
  ).join("");
  return [
    [name, "enemy"],
    [" ["],
    [bar.slice(0, filled), "danger"],
    [bar.slice(filled), "faint"],
    [`]${figures}`],
  ];
}
