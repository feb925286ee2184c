import { directionTo, samePoint, square, type Point } from "../../engine/geometry";
import type { Appearance } from "../../game/appearance";
import type { TravelRules } from "../../game/content/edition";
import { Status } from "../../game/status";
import type { Playthrough } from "../playthrough";
import type { Visible } from "../tile-view";
import type { View } from "../view";
import type { TravelStyle } from "./travel-styles";

/** An obstacle is whatever keeps a journey off a tile. */
export interface Obstacle {
  readonly what: "actor" | "ground" | "jump" | "hazard" | "reach";
  readonly thing: Appearance;
  readonly at: Point;
}

/** A journey walks up to this many more steps to stay out of a roaming enemy's reach. */
const THREAT_COST = 10;
/** A journey that prefers plain ground walks up to this many more steps to stay on it. */
const SPECIAL_GROUND_COST = 10;

/** Judges the tiles of Mario's zone for a journey, as they stand this turn. */
export class TravelTerrain {
  private readonly view: View;
  private readonly rules: TravelRules;
  private readonly invincibleSteps: number;

  constructor(
    private readonly game: Playthrough,
    private readonly style: TravelStyle,
    private readonly targets: readonly Point[],
  ) {
    this.view = game.view();
    this.rules = game.content.edition.travel;
    this.invincibleSteps = style.invincibleSteps(this.view);
  }

  /** Returns the cost of a tile as the nth step from now, or by default as a place to stay. */
  costOf(point: Point, nth = Infinity): number {
    if (this.obstacleAt(point, nth)) return Infinity;
    const tile = this.view.tileAt(point);
    const isThreatened =
      nth > this.invincibleSteps && (tile.actor ?? tile.attackers[0]) !== undefined;
    const isSpecial =
      this.rules.prefersPlainGround && !tile.ground.appearance.isPlain && !this.isTarget(point);
    return 1 + (isThreatened ? THREAT_COST : 0) + (isSpecial ? SPECIAL_GROUND_COST : 0);
  }

  obstacleAt(at: Point, nth: number): Obstacle | undefined {
    const { view, style, invincibleSteps } = this;
    const tile = view.tileAt(at);
    const { actor, ground } = tile;
    // A walk that previews its steps stops in time, so it may head for where an enemy now is.
    const isFarOff = this.rules.previewsSteps && nth > 1 && nth < Infinity;
    if (actor && !(isFarOff && actor.hasCapability(Status.Hostile)))
      return { what: "actor", thing: actor.appearance, at };
    // Mario can flatten a wall only while his star lasts.
    const hasStarRunOut = invincibleSteps > 0 && nth > invincibleSteps;
    if (!tile.isWalkable || (hasStarRunOut && tile.facts.jump)) {
      return { what: tile.facts.jump ? "jump" : "ground", thing: ground.appearance, at };
    }
    const forecast = nth === 1 ? this.forecastObstacleAt(at) : undefined;
    if (forecast) return forecast;
    if (nth <= invincibleSteps) return undefined;
    const { hazard } = tile;
    if (hazard) return { what: "hazard", thing: hazard.source, at };
    if (isFarOff) return undefined;
    const guard =
      tile.attackers.find((enemy) => style.avoids(enemy, nth, view)) ?? this.plantDueBeside(at);
    return guard && { what: "reach", thing: guard.appearance, at };
  }

  private isTarget(point: Point): boolean {
    return this.targets.some((target) => samePoint(target, point));
  }

  /** No journey takes a step that is known to hurt, or to leave by an exit that was not asked for. */
  private forecastObstacleAt(at: Point): Obstacle | undefined {
    const { view } = this;
    if (!this.rules.previewsSteps) return undefined;
    const id = `move:${directionTo(view.mario, at)}`;
    const { preview, source } = this.game.menu().find((entry) => entry.id === id)?.forecast ?? {};
    if (source) return { what: "reach", thing: source, at };
    if (!preview?.wins || this.isTarget(preview.at)) return undefined;
    const { ground } = view.tileAt(preview.at);
    if (!ground.hasCapability(Status.Finish)) return undefined;
    return { what: "ground", thing: ground.appearance, at: preview.at };
  }

  /** On the first turn every pipe is about to show its plant. */
  private plantDueBeside(point: Point): Visible | undefined {
    const { view } = this;
    const isDue =
      view.turn === 1 && square(point, 1, view).some((near) => view.tileAt(near).facts.isGuardDue);
    const kinds = isDue ? view.content.kinds : [];
    return kinds.find(({ prototype }) => prototype.hasCapability(Status.LivesInPipe))?.prototype;
  }
}
