import { square, type Point } from "../../engine/geometry";
import type { Placement } from "../../game/content/plan";
import type { GameGround } from "../../game/types";
import { ESCORT_RANGE } from "../../game/objectives";
import { isOriented, isLauncher } from "../../game/roles";
import { Status } from "../../game/status";
import { findRegions, regionsAt } from "./regions";
import { withCapability, type ZoneSurvey } from "./zone-survey";

/** Works out where the Peaches of one zone can get to. They walk as Mario does, but never leap. */
export class EscortPaths {
  /** One Peach for each region that she is sure to stay in. */
  private readonly confined = new Map<number | undefined, Placement>();
  private readonly regionOf: (tile: Point) => number | undefined;

  constructor(readonly survey: ZoneSurvey) {
    const peaches = survey.find(withCapability(Status.Captive));
    const peach = peaches[0]?.contents.actor?.prototype;
    const overcome = survey.overcome.filter((sort) => sort === Status.Breakable);
    const costs = peach && survey.stepCosts(peach, overcome);
    this.regionOf = findRegions(survey.zone, ({ x, y }) => costs?.(x, y) === 0);
    const leaky = regionsAt(peach ? waysOut(survey) : [], this.regionOf);
    for (const tile of peaches) {
      const region = this.regionOf(tile);
      if (!leaky.has(region) && !this.confined.has(region)) this.confined.set(region, tile);
    }
  }

  /** A Peach of this zone who can never be near enough to a flag, if there is one. */
  leftBehind(flagZone: ZoneSurvey, flag: Point): Placement | undefined {
    const near = flagZone === this.survey ? square(flag, ESCORT_RANGE, flagZone.zone) : [];
    const regions = regionsAt(near, this.regionOf);
    for (const [region, peach] of this.confined) if (!regions.has(region)) return peach;
    return undefined;
  }
}

/** The tiles from which Peach might leave her zone. The checker cannot follow her from there. */
function waysOut(survey: ZoneSurvey): Point[] {
  const throwOf = (ground: GameGround): number =>
    isLauncher(ground) ? ground.launchDistance : Number(isOriented(ground));
  const carriers = survey.tilesWhere((ground) => throwOf(ground) > 0);
  // She never warps, but if she stands on a pipe when Mario comes out of it, the two trade places.
  const pipes = survey.pipes.length > 1 || carriers.length > 0 ? survey.pipes : [];
  const mayFall = survey.tilesWhere(
    (ground) => ground.hasCapability(Status.Bottomless) || ground.onLeave !== undefined,
  );
  const hasPit = mayFall.length > 0 || survey.has(withCapability(Status.Boss));
  return [...pipes, ...(hasPit ? carriers : [])];
}
