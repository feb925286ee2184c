import { costField, type Source } from "../../engine/cost-field";
import { around, contains, type Point } from "../../engine/geometry";
import { Status } from "../../game/status";
import type { Survey } from "./survey";

type Field = (point: Point) => number;

/** What each tile of a zone costs from where Mario arrives in it. */
interface ZoneCosts {
  readonly survey: Survey;
  readonly direct: Field;
  /** With a detour for a key, in this zone or down a pipe and back. */
  readonly viaKey: Field;
}

export interface Reach {
  /** The HP that the best way to the key and on to Peach costs; Infinity if there is none. */
  readonly toll: number;
  /** Whether Mario can get to a tile alive. */
  canReach(survey: Survey, tile: Point, hp: number): boolean;
}

const least = (points: readonly Point[], field: Field): number =>
  points.reduce((best, point) => Math.min(best, field(point)), Infinity);

/** The surveys run from Mario's zone to the last. A pipe leads back only to where he came from. */
export function cheapestWin(surveys: readonly Survey[], everyJumpWorks: boolean): Reach {
  const arrivals = new Map<Survey, Field>();
  let [withoutKey, withKey, toll] = [0, Infinity, Infinity];
  for (const { survey, direct, viaKey } of costsByZone(surveys, everyJumpWorks)) {
    const [bare, keyed] = [withoutKey, withKey];
    const holdingKey: Field = (tile) => Math.min(bare + viaKey(tile), keyed + direct(tile));
    arrivals.set(survey, (tile) => bare + direct(tile));
    const besidePeach = survey.withCapability(Status.Captive).flatMap((at) => beside(at, survey));
    toll = Math.min(toll, least(besidePeach, holdingKey));
    withKey = least(survey.exits, holdingKey);
    withoutKey += least(survey.exits, direct);
  }
  return {
    toll,
    canReach: (survey, tile, hp) =>
      least(beside(tile, survey), arrivals.get(survey) ?? (() => Infinity)) < hp,
  };
}

function beside(point: Point, { zone }: Survey): Point[] {
  return around(point).filter((tile) => contains(zone, tile.x, tile.y));
}

/** Works from the last zone up, because a detour's cost depends on the zones below. */
function costsByZone(surveys: readonly Survey[], everyJumpWorks: boolean): ZoneCosts[] {
  const costs: ZoneCosts[] = [];
  let roundTrip = Infinity;
  for (const survey of surveys.toReversed()) {
    const tolls = survey.tolls(everyJumpWorks);
    const arrival = survey === surveys[0] ? survey.start : survey.entry;
    const direct = costField(survey.zone, arrival ? [{ ...arrival, cost: 0 }] : [], tolls);
    const from = (tiles: readonly Point[], extra: number): Source[] =>
      tiles.map(({ x, y }) => ({ x, y, cost: direct({ x, y }) + extra }));
    const keys = survey.withCapability(Status.UnlocksHandcuffs);
    const viaKey = costField(
      survey.zone,
      [...from(keys, 0), ...from(survey.exits, roundTrip)],
      tolls,
    );
    roundTrip = arrival ? viaKey(arrival) : Infinity;
    costs.unshift({ survey, direct, viaKey });
  }
  return costs;
}
