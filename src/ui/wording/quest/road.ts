import type { Level } from "../../../game/content/plan";
import type { Visit } from "../../../game/picks";
import { stopCard } from "./stops";

/** A stop of the road, as seen from the present one. */
export type StopState = "done" | "failed" | "here" | "ahead" | "boss";

export function stateOfStop(stop: { number: number; isBoss: boolean }, level: Level): StopState {
  if (stop.number === level.number) return "here";
  if (stop.number > level.number) return stop.isBoss ? "boss" : "ahead";
  const visit = level.quest?.visits.find(({ number }) => number === stop.number);
  return visit?.hasFailed ? "failed" : "done";
}

/** Says which of a quest's worlds a level is in, counted from 1. */
export const worldNumberOf = ({ trail, number }: Level): number =>
  trail.findIndex((worlds) =>
    worlds.some(({ levels }) => levels.some((stop) => stop.number === number)),
  ) + 1;

/** Counts a quest's worlds. A last one of a single stop without a boss is only its way out. */
function worldCountOf({ trail }: Level): number {
  const isWayOut = trail.at(-1)?.every(({ levels }) => levels.length === 1 && !levels[0]?.isBoss);
  return trail.length - Number(trail.length > 1 && isWayOut);
}

/** Says how far along the road a level's world lies: "2/5", or "end" on the way out. */
export function progressText(level: Level): string {
  const [world, worlds] = [worldNumberOf(level), worldCountOf(level)];
  return world > worlds ? "end" : `${world}/${worlds}`;
}

const visitText = ({ stop, hasFailed }: Visit): string =>
  stopCard(stop).title + (hasFailed ? " (failed)" : "");

/** Tells the road in words, a world to a line, with the stops that Mario has made. */
export function roadLines(level: Level): string[] {
  const visits = level.quest?.visits ?? [];
  return level.trail.flat().map(({ name, levels, isEntered }, index) => {
    const made = visits.filter(({ number }) => levels.some((stop) => stop.number === number));
    const left = levels.length - made.length;
    const parts = [...made.map(visitText), ...(left > 0 ? [`${left} to come`] : [])];
    const here = index + 1 === worldNumberOf(level) ? ", where you are" : "";
    const title = index < worldCountOf(level) ? `World ${index + 1}` : "At the end";
    return `${title}, ${name}${here}${isEntered ? `: ${parts.join(", ")}` : ""}.`;
  });
}
