import { costField, type Source } from "../../engine/cost-field";
import { around, contains, type Point } from "../../engine/geometry";
import type { GameActor } from "../../game/kingdom";
import { Status } from "../../game/status";
import { can, type Survey } from "./survey";

type Field = (point: Point) => number;

/** One way of coming into a zone: at Mario's start, or at its entry. */
class Visit {
  /** What it costs to get here without the key, and with it. */
  bare = Infinity;
  keyed = Infinity;
  /** From here to a key and back, by way of other zones too. */
  roundTrip = Infinity;
  readonly direct: Field;
  private viaKey: Field = () => Infinity;
  private readonly tolls: (x: number, y: number) => number;
  private detours = "";

  constructor(
    readonly survey: Survey,
    private readonly arrival: Point,
    mario: GameActor,
  ) {
    this.tolls = survey.tolls(mario);
    this.direct = costField(
      survey.zone,
      [{ x: arrival.x, y: arrival.y, cost: 0 }],
      this.tolls,
      survey.canLeapOver,
    );
  }

  readonly holdingKey: Field = (tile) =>
    Math.min(this.bare + this.viaKey(tile), this.keyed + this.direct(tile));

  /** Says whether it learnt anything from the round trips of the zones beyond. */
  lookForKey(tripFrom: (zone: number) => number): boolean {
    const { survey, direct } = this;
    const detours = `[${survey.onward.map(tripFrom).join()}]`;
    if (detours === this.detours) return false;
    this.detours = detours;
    const from = ({ x, y }: Point, extra: number): Source => ({
      x,
      y,
      cost: direct({ x, y }) + extra,
    });
    const sources = [
      ...survey.find(can(Status.UnlocksHandcuffs)).map((key) => from(key, 0)),
      ...survey.pipes.flatMap((pipe) =>
        typeof pipe.leadsTo === "number" ? from(pipe, tripFrom(pipe.leadsTo)) : [],
      ),
    ];
    this.viaKey = costField(survey.zone, sources, this.tolls, survey.canLeapOver);
    if (survey.entry?.leadsTo === "back") this.roundTrip = this.viaKey(this.arrival);
    return true;
  }
}

export interface Reach {
  /** The HP that the best way to the key and on to Peach costs; Infinity if there is none. */
  readonly toll: number;
  canStandOn(survey: Survey, tile: Point): boolean;
  /** Whether Mario can get beside a tile alive. */
  canReach(survey: Survey, tile: Point, hp: number): boolean;
}

const least = <T>(things: readonly T[], cost: (thing: T) => number): number =>
  things.reduce((best, thing) => Math.min(best, cost(thing)), Infinity);

/** An entry leads back only to where Mario came from, so going back is always part of a round trip. */
export function cheapestWin(surveys: readonly Survey[], home: Survey, mario: GameActor): Reach {
  const entries = new Map<number, Visit>();
  for (const index of new Set(surveys.flatMap(({ onward }) => onward))) {
    const survey = surveys[index];
    if (survey?.entry) entries.set(index, new Visit(survey, survey.entry, mario));
  }
  const first = new Visit(home, home.start ?? { x: 0, y: 0 }, mario);
  const visits = [first, ...entries.values()];

  // From the last zone up, because a detour's cost mostly depends on the zones below.
  const tripFrom = (zone: number): number => entries.get(zone)?.roundTrip ?? Infinity;
  for (let isLearning = true; isLearning;) {
    isLearning = visits.toReversed().filter((visit) => visit.lookForKey(tripFrom)).length > 0;
  }

  // The longest way worth taking passes each zone twice: without the key, and with it.
  first.bare = 0;
  for (let round = 0; round < 2 * visits.length; round++) {
    for (const visit of visits) {
      for (const pipe of visit.survey.pipes) {
        const next = typeof pipe.leadsTo === "number" ? entries.get(pipe.leadsTo) : undefined;
        if (!next) continue;
        next.bare = Math.min(next.bare, visit.bare + visit.direct(pipe));
        next.keyed = Math.min(next.keyed, visit.holdingKey(pipe));
      }
    }
  }

  return {
    toll: least(visits, ({ survey, holdingKey }) =>
      least(
        survey.find(can(Status.Captive)).flatMap((at) => beside(at, survey)),
        holdingKey,
      ),
    ),
    canStandOn: (survey, tile) =>
      visits.some((visit) => visit.survey === survey && visit.bare + visit.direct(tile) < Infinity),
    canReach: (survey, tile, hp) =>
      visits.some(
        (visit) =>
          visit.survey === survey && visit.bare + least(beside(tile, survey), visit.direct) < hp,
      ),
  };
}

export function beside(point: Point, { zone }: Survey): Point[] {
  return around(point).filter((tile) => contains(zone, tile.x, tile.y));
}
