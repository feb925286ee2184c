import { areInLine, samePoint, stepsBetween, type Point } from "../../../engine/geometry";
import type { GameEvent } from "../../../game/events";
import type { Missile } from "../../../game/offers";
import type { ActorView } from "../../../playthrough/actor-view";
import type { Role } from "../../colour/themes";
import type { AnimationFrame, Highlight } from "./frame";
import { findActor, type Turn } from "./turn";

/** A flight takes half of an animation's frames, which leaves the rest for its impacts. */
export const FLIGHT_FRAMES = 3;

/** The movement of an actor across the map. A flight without an actor is a missile's. */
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
  if (event.type === "attacked") {
    // Nothing is marked before a shot, so its streak shows where it came from.
    const [from, to] = [findActor(view, event.attacker.id), findActor(view, event.target.id)];
    const isShot = from && to && stepsBetween(from, to) > 1 && areInLine(from, to);
    return isShot ? { from, to, role: "danger" } : undefined;
  }
  const { type } = event;
  if (type !== "slid" && type !== "lunged" && type !== "landed" && type !== "carried")
    return undefined;
  const actor = findActor(before, event.actor.id);
  if (!actor || stepsBetween(actor, event) < (type === "slid" ? 1 : 2)) return undefined;
  return { from: actor, to: event, actor, role: actor.appearance.tone, isArc: type === "landed" };
}

/**
 * Returns one flight for each actor. One that is carried on, as over ice, flies from its start to
 * its last stop.
 */
export function flightsOf(turn: Turn): Flight[] {
  const flights = new Map<ActorView | GameEvent, Flight>();
  for (const event of turn.events) {
    const flight = flightOf(event, turn);
    const flier = flight?.actor ?? event;
    if (flight && !flights.get(flier)?.isArc) flights.set(flier, flight);
  }
  return [...flights.values()];
}

/**
 * Returns the position after a share of the flight, from 0 to 1. An arc bows upward, or to the side
 * if it runs up or down the screen.
 */
function positionAt({ from, to, isArc }: Flight, share: number): Point {
  const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
  if (!isArc) return { x: Math.round(x), y: Math.round(y) };
  return from.x === to.x ? { x: x + 0.5, y: Math.round(y) } : { x, y: Math.round(y - 1) };
}

const shareAt = (frame: number): number => (frame + 1) / (FLIGHT_FRAMES + 1);

/** Returns the tiles that a flight along the ground has covered by some frame, in order. */
function covered(flight: Flight, frame: number): Point[] {
  if (flight.isArc) return [];
  const steps = stepsBetween(flight.from, flight.to);
  const length = Math.ceil(steps * shareAt(frame));
  return Array.from({ length }, (_, step) => positionAt(flight, (step + 1) / steps));
}

/** Returns the frame in which a flight reaches a tile, or in which all have ended if none does. */
export function arrivalAt(tile: Point, flights: readonly Flight[]): number {
  for (let frame = 0; frame < FLIGHT_FRAMES; frame++) {
    const isThere = (flight: Flight): boolean =>
      covered(flight, frame).some((point) => samePoint(point, tile));
    if (flights.some(isThere)) return frame;
  }
  return flights.length > 0 ? FLIGHT_FRAMES : 0;
}

/**
 * Draws the flights. All other actors wait on their old tiles meanwhile, so that the player sees
 * the cause before its effects.
 */
export function flightFrames(flights: readonly Flight[], { before, view }: Turn): AnimationFrame[] {
  if (flights.length === 0) return [];
  const fliers = flights.flatMap(({ actor }) => actor?.id ?? []);
  // Mario moves first, so he is already on his new tile while anything else flies.
  const stays = (actor: ActorView, other: ActorView | undefined): boolean =>
    !fliers.includes(actor.id) &&
    (actor.id === view.mario.id || (other?.kind === actor.kind && samePoint(other, actor)));
  const vacant = [view.mario, ...view.actors].filter(
    (one) => !stays(one, findActor(before, one.id)),
  );
  const waiting = before.actors
    .filter((one) => !fliers.includes(one.id) && !stays(one, findActor(view, one.id)))
    .map((thing) => ({ x: thing.x, y: thing.y, thing, until: arrivalAt(thing, flights) }));

  return Array.from({ length: FLIGHT_FRAMES }, (_, frame) => {
    const sprites = waiting.filter(({ until }) => frame < until);
    const highlights: Highlight[] = [];
    for (const flight of flights) {
      const { actor, role, to } = flight;
      const path = covered(flight, frame);
      const head = path.pop() ?? (flight.isArc ? positionAt(flight, shareAt(frame)) : to);
      highlights.push(...path.map((tile) => ({ ...tile, role, text: streak(flight) })));
      if (actor) sprites.push({ x: head.x, y: head.y, thing: actor, until: FLIGHT_FRAMES });
      else highlights.push({ x: head.x, y: head.y, role, text: "()", isLit: true });
    }
    return { vacant, sprites, highlights };
  });
}

function streak({ from, to }: Flight): string {
  const slope = (to.x - from.x) * (to.y - from.y);
  if (slope !== 0) return slope > 0 ? "\\" : "/";
  return from.x === to.x ? "|" : "--";
}
