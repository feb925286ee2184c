import { stepsBetween, type Point } from "../../engine/geometry";
import type { ActorView } from "../../playthrough/actor-view";
import type { Role } from "../../ui/colour/themes";
import { FLIGHT_FRAMES, flightsOf, type Flight } from "../../ui/screen/motion/flights";
import { MAX_FRAMES, type AnimationFrame } from "../../ui/screen/motion/frame";
import { turnFrames } from "../../ui/screen/motion/turn-frames";
import type { Turn } from "../../ui/screen/motion/turn";

/** Flights and Mario's step take this share of a turn's motion, as they do in the terminal's frames. */
const FIRST_PART = FLIGHT_FRAMES / MAX_FRAMES;
/** An arc rises this many tiles. */
const ARC = 0.9;
/** Whoever moves further than this without a flight has not walked, and just appears. */
const LONGEST_WALK = 2;

/** One moment of a turn. Its places may lie between tiles. */
export interface Moment {
  readonly frame: AnimationFrame;
  /** Mario comes last, so that he is drawn on top. */
  readonly actors: readonly (Point & { readonly actor: ActorView })[];
  readonly missiles: readonly (Point & { readonly role: Role })[];
  /** The place under Mario, which the camera follows. */
  readonly focus: Point;
}

const within = (share: number, from: number, to: number): number =>
  Math.max(0, Math.min(1, (share - from) / (to - from)));

const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

function along({ from, to, isArc }: Flight, share: number): Point {
  const { x, y } = between(from, to, share);
  return { x, y: isArc ? y - ARC * Math.sin(Math.PI * share) : y };
}

/** Shows a turn smoothly. The blasts and flashes are the terminal's, and the actors glide between them. */
export class TurnMotion {
  private readonly flights: readonly Flight[];
  private readonly frames: readonly AnimationFrame[];
  /** Where each actor began, by its id. */
  private readonly starts: ReadonlyMap<number, Point>;
  private readonly gone: readonly ActorView[];

  constructor(private readonly turn: Turn) {
    this.flights = flightsOf(turn);
    this.frames = turnFrames(turn, undefined);
    const { before, view } = turn;
    this.starts = new Map([before.mario, ...before.actors].map((actor) => [actor.id, actor]));
    const left = new Set(view.actors.map(({ id }) => id));
    this.gone = before.actors.filter(({ id }) => !left.has(id));
  }

  /** Gives the moment at a share of the motion, from 0 to 1. */
  at(share: number): Moment {
    const { before, view } = this.turn;
    const flown = within(share, 0, FIRST_PART);
    const present = [...view.actors, view.mario];
    const gone = flown < 1 ? this.gone : [];
    const actors = [...gone, ...present].map((actor) => ({ ...this.placeOf(actor, share), actor }));
    const missiles = this.flights
      .filter(({ actor }) => !actor && flown < 1)
      .map((flight) => ({ ...along(flight, flown), role: flight.role }));
    const { highlights = [] } = this.frames[Math.floor(share * MAX_FRAMES)] ?? {};
    // "()" is the terminal's missile, whose place the gliding one takes.
    const frame = { vacant: present, highlights: highlights.filter(({ text }) => text !== "()") };
    return { frame, actors, missiles, focus: between(before.mario, view.mario, flown) };
  }

  /** Mario and whatever flies move first. Then the others take their steps. */
  private placeOf(actor: ActorView, share: number): Point {
    const { view } = this.turn;
    const flight = this.flights.find((some) => some.actor?.id === actor.id);
    const from = this.starts.get(actor.id);
    if (flight && share < FIRST_PART) return along(flight, share / FIRST_PART);
    if (flight) return between(flight.to, actor, within(share, FIRST_PART, 1));
    if (!from || stepsBetween(from, actor) > LONGEST_WALK) return { x: actor.x, y: actor.y };
    const start = this.flights.length > 0 ? FIRST_PART : FIRST_PART / 2;
    const walked =
      actor.id === view.mario.id
        ? within(share, 0, FIRST_PART * 0.7)
        : within(share, start, start + FIRST_PART * 0.8);
    return between(from, actor, walked);
  }
}
