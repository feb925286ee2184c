import { costField, type Source } from "../../engine/cost-field";
import { neighboursOf, contains, type Point } from "../../engine/geometry";
import type { Placement } from "../../game/content/plan";
import type { GameActor } from "../../game/types";
import { Status } from "../../game/status";
import { withCapability, type ZoneSurvey } from "./zone-survey";

/** The least HP that it costs to get to each tile of a zone. */
type CostTo = (point: Point) => number;

/** One way of coming into a zone, at Mario's start or at the zone's entry, and the costs from there. */
class Visit {
  costWithoutKey = Infinity;
  costWithKey = Infinity;
  /** The cost of fetching a key from the point of arrival and coming back, through any zones. */
  roundTrip = Infinity;
  readonly direct: CostTo;
  private viaKey: CostTo = () => Infinity;
  private readonly stepCosts: (x: number, y: number) => number;
  /** The round trips beyond this zone when `viaKey` was last worked out. */
  private knownTrips = "";

  constructor(
    readonly survey: ZoneSurvey,
    private readonly arrival: Point,
    mario: GameActor,
  ) {
    this.stepCosts = survey.stepCosts(mario);
    this.direct = costField(
      survey.zone,
      [{ x: arrival.x, y: arrival.y, cost: 0 }],
      this.stepCosts,
      survey.canLeapOver,
    );
  }

  readonly holdingKey: CostTo = (tile) =>
    Math.min(this.costWithoutKey + this.viaKey(tile), this.costWithKey + this.direct(tile));

  /** Works out the costs by way of a key, and says whether the zones beyond have changed them. */
  updateKeyCosts(tripFrom: (zone: number) => number): boolean {
    const { survey, direct } = this;
    const trips = `[${survey.onward.map(tripFrom).join()}]`;
    if (trips === this.knownTrips) return false;
    this.knownTrips = trips;
    const from = ({ x, y }: Point, extra: number): Source => ({
      x,
      y,
      cost: direct({ x, y }) + extra,
    });
    const keys = survey.find(withCapability(Status.UnlocksHandcuffs));
    const sources = [
      ...keys.flatMap((key) => pickUpTiles(key, survey)).map((tile) => from(tile, 0)),
      ...(keys.some((key) => mayBringKey(key, survey)) ? [from(this.arrival, 0)] : []),
      ...survey.pipes.flatMap((pipe) =>
        typeof pipe.leadsTo === "number" ? from(pipe, tripFrom(pipe.leadsTo)) : [],
      ),
    ];
    this.viaKey = costField(survey.zone, sources, this.stepCosts, survey.canLeapOver);
    if (survey.entry?.leadsTo === "back") this.roundTrip = this.viaKey(this.arrival);
    return true;
  }
}

/** Where Mario can get in a world, with the best of luck. */
export interface Reach {
  /** The HP that the best way to the key and on to Peach costs, or Infinity if there is no way. */
  readonly rescueCost: number;
  canStandOn(survey: ZoneSurvey, tile: Point): boolean;
  /** Whether Mario can get beside a tile alive. */
  canReach(survey: ZoneSurvey, tile: Point, hp: number): boolean;
}

const least = <T>(things: readonly T[], cost: (thing: T) => number): number =>
  things.reduce((best, thing) => Math.min(best, cost(thing)), Infinity);

/** An entry leads back only to where Mario came from, so going back is always part of a round trip. */
export function findReach(
  surveys: readonly ZoneSurvey[],
  home: ZoneSurvey,
  mario: GameActor,
): Reach {
  const entries = new Map<number, Visit>();
  for (const index of new Set(surveys.flatMap(({ onward }) => onward))) {
    const survey = surveys[index];
    if (survey?.entry) entries.set(index, new Visit(survey, survey.entry, mario));
  }
  const first = new Visit(home, home.start ?? { x: 0, y: 0 }, mario);
  const visits = [first, ...entries.values()];

  // This goes from the last zone up, because a detour's cost mostly depends on the zones below.
  const tripFrom = (zone: number): number => entries.get(zone)?.roundTrip ?? Infinity;
  for (let hasChanged = true; hasChanged;) {
    hasChanged = visits.toReversed().filter((visit) => visit.updateKeyCosts(tripFrom)).length > 0;
  }

  // The longest way worth taking passes each zone twice: without the key, and with it.
  first.costWithoutKey = 0;
  for (let round = 0; round < 2 * visits.length; round++) {
    for (const visit of visits) {
      for (const pipe of visit.survey.pipes) {
        const next = typeof pipe.leadsTo === "number" ? entries.get(pipe.leadsTo) : undefined;
        if (!next) continue;
        const walk = visit.costWithoutKey + visit.direct(pipe);
        next.costWithoutKey = Math.min(next.costWithoutKey, walk);
        next.costWithKey = Math.min(next.costWithKey, visit.holdingKey(pipe));
      }
    }
  }

  const costTo = (survey: ZoneSurvey, tile: Point): number =>
    least(visits, (it) => (it.survey === survey ? it.costWithoutKey + it.direct(tile) : Infinity));
  return {
    rescueCost: least(visits, ({ survey, holdingKey }) =>
      least(
        survey.find(withCapability(Status.Captive)).flatMap((at) => beside(at, survey)),
        holdingKey,
      ),
    ),
    canStandOn: (survey, tile) => costTo(survey, tile) < Infinity,
    canReach: (survey, tile, hp) => beside(tile, survey).some((next) => costTo(survey, next) < hp),
  };
}

/** The tiles from which Mario can take a key that lies on a tile. */
export function pickUpTiles(key: Point, survey: ZoneSurvey): Point[] {
  const takesFromBeside = survey.means.perks.some((perk) => perk.takesFromBeside);
  return takesFromBeside ? [key, ...beside(key, survey)] : [key];
}

/** Whether the actor on a tile holds a key, and may take it across what Mario cannot cross. */
function mayBringKey(tile: Placement, survey: ZoneSurvey): boolean {
  const { actor } = tile.contents;
  if (!actor || !survey.content.withDrops(actor).some(withCapability(Status.UnlocksHandcuffs)))
    return false;
  const is = (capability: Status): boolean => actor.prototype.hasCapability(capability);
  if (is(Status.PassesWalls)) return true;
  // An enemy that falls into a pit or a wall leaves its key on the nearest ground, on either side.
  const isUnsteady = survey.groundAt(tile)?.canActorEnter(actor.prototype) === false;
  const mayFall = survey.canLeapOver !== undefined && !is(Status.Armoured);
  return (is(Status.Flying) || mayFall) && (isUnsteady || !survey.isWalledOff(tile));
}

export function beside(point: Point, { zone }: ZoneSurvey): Point[] {
  return neighboursOf(point).filter((tile) => contains(zone, tile.x, tile.y));
}
