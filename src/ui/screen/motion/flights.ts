import { samePoint, stepsBetween, type Point } from "../../../engine/geometry";
import type { GameEvent } from "../../../game/events";
import type { Missile } from "../../../game/offers";
import type { ActorView } from "../../../playthrough/actor-view";
import type { Role } from "../../colour/themes";
import type { Frame, Glint } from "./frame";
import { findIn, type Turn } from "./turn";

/** Half of all frames. The others are for what comes of it. */
export const FLIGHT_FRAMES = 3;

/** Something on its way across the map: an actor, or else a missile. */
export interface Flight {
  readonly from: Point;
  readonly to: Point;
  readonly actor?: ActorView | undefined;
  readonly role: Role;
  readonly isArc?: boolean;
}

const MISSILES: Readonly<Record<Missile, Role>> = {
  fire: "heat",
  ice: "water",
  tongue: "friend",
  egg: "foliage",
  dash: "text",
};

function flightOf(event: GameEvent, { before, view }: Turn): Flight | undefined {
  const { mario } = before;
  if (event.type === "jumped" || event.type === "leapt") {
    const to = event.type === "leapt" ? event : view.mario;
    return { from: mario, to, actor: mario, role: "text", isArc: true };
  }
  if (event.type === "threw") {
    const actor = event.missile === "dash" ? mario : undefined;
    return { from: mario, to: event, actor, role: MISSILES[event.missile] };
  }
  const { type } = event;
  if (type !== "slid" && type !== "lunged" && type !== "landed" && type !== "carried")
    return undefined;
  const actor = findIn(before, event.actor.id);
  if (!actor || stepsBetween(actor, event) < (type === "slid" ? 1 : 2)) return undefined;
  return { from: actor, to: event, actor, role: actor.appearance.tone, isArc: type === "landed" };
}

/** An actor that is carried on, as over ice, flies once: from its start to its last stop. */
export function flightsOf(turn: Turn): Flight[] {
  const flights = new Map<ActorView | undefined, Flight>();
  for (const event of turn.events) {
    const flight = flightOf(event, turn);
    if (flight && !flights.get(flight.actor)?.isArc) flights.set(flight.actor, flight);
  }
  return [...flights.values()];
}

/** Seen from above, a leap up or down the screen can only bow to the side. */
function placeAt({ from, to, isArc }: Flight, share: number): Point {
  const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
  if (!isArc) return { x: Math.round(x), y: Math.round(y) };
  return from.x === to.x ? { x: x + 0.5, y: Math.round(y) } : { x, y: Math.round(y - 1) };
}

const shareAt = (frame: number): number => (frame + 1) / (FLIGHT_FRAMES + 1);

/** The tiles that a flight along the ground has covered by some frame, in order. */
function covered(flight: Flight, frame: number): Point[] {
  if (flight.isArc) return [];
  const steps = stepsBetween(flight.from, flight.to);
  const length = Math.ceil(steps * shareAt(frame));
  return Array.from({ length }, (_, step) => placeAt(flight, (step + 1) / steps));
}

/** The frame in which a flight gets to a tile. For any other tile, that is when all have landed. */
export function arrivalAt(tile: Point, flights: readonly Flight[]): number {
  for (let frame = 0; frame < FLIGHT_FRAMES; frame++) {
    const isThere = (flight: Flight): boolean =>
      covered(flight, frame).some((point) => samePoint(point, tile));
    if (flights.some(isThere)) return frame;
  }
  return flights.length > 0 ? FLIGHT_FRAMES : 0;
}

/** The others wait where they were, so that the eye sees the cause before its effects. */
export function flightFrames(flights: readonly Flight[], { before, view }: Turn): Frame[] {
  if (flights.length === 0) return [];
  const fliers = flights.flatMap(({ actor }) => actor?.id ?? []);
  // Mario has had his move by the time that another flies.
  const stays = (actor: ActorView, other: ActorView | undefined): boolean =>
    !fliers.includes(actor.id) &&
    (actor.id === view.mario.id || (other?.kind === actor.kind && samePoint(other, actor)));
  const vacant = [view.mario, ...view.actors].filter((one) => !stays(one, findIn(before, one.id)));
  const waiting = before.actors
    .filter((one) => !fliers.includes(one.id) && !stays(one, findIn(view, one.id)))
    .map((thing) => ({ x: thing.x, y: thing.y, thing, until: arrivalAt(thing, flights) }));

  return Array.from({ length: FLIGHT_FRAMES }, (_, frame) => {
    const figures = waiting.filter(({ until }) => frame < until);
    const glints: Glint[] = [];
    for (const flight of flights) {
      const { actor, role, to } = flight;
      const path = covered(flight, frame);
      const head = path.pop() ?? (flight.isArc ? placeAt(flight, shareAt(frame)) : to);
      glints.push(...path.map((tile) => ({ ...tile, role, text: streak(flight) })));
      if (actor) figures.push({ x: head.x, y: head.y, thing: actor, until: FLIGHT_FRAMES });
      else glints.push({ x: head.x, y: head.y, role, text: "()", isLit: true });
    }
    return { vacant, figures, glints };
  });
}

function streak({ from, to }: Flight): string {
  const slope = (to.x - from.x) * (to.y - from.y);
  if (slope !== 0) return slope > 0 ? "\\" : "/";
  return from.x === to.x ? "|" : "--";
}
