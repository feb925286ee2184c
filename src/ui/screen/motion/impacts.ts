import { square, stepsBetween, type Point, type Size } from "../../../engine/geometry";
import type { GameEvent } from "../../../game/events";
import type { Role } from "../../colour/themes";
import { arrivalAt, FLIGHT_FRAMES, type Flight } from "./flights";
import { MAX_FRAMES, type Clip, type AnimationFrame, type Highlight } from "./frame";
import { findActor, type Turn } from "./turn";

/** Limits the work of one turn, since a chain of blasts can cover the whole map. */
const MAX_IMPACTS = 60;
const RAYS = [
  ["\\ ", "||", " /"],
  ["--", "**", "--"],
  ["/ ", "||", " \\"],
];

const lit = (tiles: readonly Point[], role: Role): AnimationFrame => ({
  highlights: tiles.map(({ x, y }) => ({ x, y, role, isLit: true })),
});

export const ripple = (
  role: Role,
  centre: Point,
  radii: readonly number[],
  map: Size,
): AnimationFrame[] =>
  radii.map((radius) =>
    lit(
      square(centre, radius, map).filter((tile) => stepsBetween(tile, centre) === radius),
      role,
    ),
  );

function blast(centre: Point, map: Size): AnimationFrame[] {
  const rays = (role: Role, isLit: boolean): AnimationFrame => ({
    highlights: square(centre, 1, map).map(({ x, y }) => {
      const text = RAYS[y - centre.y + 1]?.[x - centre.x + 1] ?? "";
      return { x, y, role, text, isLit };
    }),
  });
  return [rays("treasure", true), rays("heat", true), rays("heat", false)];
}

const puff = ({ x, y }: Point, role: Role): AnimationFrame[] =>
  ["**", "::"].map((text) => ({ highlights: [{ x, y, role, text }] }));

function impactOf(event: GameEvent, { before, view }: Turn): [Point, AnimationFrame[]] | undefined {
  if (event.type === "exploded" || event.type === "blasted") return [event, blast(event, view)];
  if (event.type === "broke") return [event, puff(event, "wood")];
  if (event.type === "ignited") return [event, ripple("heat", event, [0, 1, 1, 0], view)];
  if (event.type === "struck")
    return [view.mario, Array<AnimationFrame>(3).fill(lit(event.tiles, "heat"))];
  if (event.type === "hit" || event.type === "attacked") {
    const { id } = event.type === "hit" ? event.actor : event.target;
    const target = id === view.mario.id ? undefined : findActor(view, id);
    const radii = event.type === "hit" ? [0, 1, 2] : [0, 0];
    return target && [target, ripple("enemy", target, radii, view)];
  }
  if (event.type !== "defeated") return undefined;
  const fallen = findActor(before, event.actor.id);
  return fallen && !view.tileAt(fallen).actor ? [fallen, puff(fallen, "text")] : undefined;
}

/**
 * Returns a clip for each blast, hit or defeat. It begins when the flight that caused it arrives.
 */
export function impactClips(turn: Turn, flights: readonly Flight[]): Clip[] {
  const clips: Clip[] = [];
  for (const event of turn.events) {
    const [place, frames] = impactOf(event, turn) ?? [];
    if (place && frames) clips.push({ start: arrivalAt(place, flights), frames });
    if (clips.length === MAX_IMPACTS) break;
  }
  return clips;
}

/**
 * Shows what each defeat in a chain pays, above the defeated enemy. The amounts appear one after
 * another, and stay until the animation ends.
 */
export function chainClips({ before, events, view }: Turn, flights: readonly Flight[]): Clip[] {
  const clips: Clip[] = [];
  let place: Point = view.mario;
  for (const event of events) {
    if (event.type === "defeated") place = findActor(before, event.actor.id) ?? view.mario;
    if (event.type !== "chained" || event.amount === 0 || clips.length === MAX_IMPACTS) continue;
    const next = (clips.at(-1)?.start ?? -1) + 1;
    const start = Math.min(Math.max(arrivalAt(place, flights), next), FLIGHT_FRAMES + 1);
    const highlight: Highlight = {
      x: place.x,
      y: place.y - 1,
      role: "treasure",
      text: `+${event.amount}`,
    };
    clips.push({
      start,
      frames: Array<AnimationFrame>(MAX_FRAMES - start).fill({ highlights: [highlight] }),
    });
  }
  return clips;
}
