import { costField } from "../../engine/cost-field";
import type { Point } from "../../engine/geometry";
import { tilesUnderSpringJumps } from "../../game/spring-paths";
import { Status } from "../../game/status";
import type { ActorView } from "../../playthrough/actor-view";
import type { TileView } from "../../playthrough/tile-view";
import type { View } from "../../playthrough/view";

export type DistanceField = (point: Point) => number;

/** Measures Mario's paths through one zone. He walks, and leaps over what he cannot walk on. */
export class Distances {
  private readonly tiles: readonly TileView[];
  private readonly stepCosts: readonly number[];
  private readonly fields = new Map<string, DistanceField>();

  constructor(private readonly view: View) {
    this.tiles = view.findTiles(() => true);
    const flown = new Set(
      tilesUnderSpringJumps(
        view,
        this.tiles.map(({ ground }) => ground),
      ),
    );
    this.stepCosts = this.tiles.map(({ isWalkable, actor, ground }, index) => {
      if (flown.has(index)) return 1;
      if (actor && isImmovable(actor, view)) return Infinity;
      if (isWalkable) return 1;
      // A block takes an extra turn to shove, and a gap in the clouds an extra turn of waiting.
      return ground.hasCapability(Status.Temporary) ? 2 : Infinity;
    });
  }

  /** Gives the turns from each tile to the nearest target. */
  to(targets: readonly Point[]): DistanceField {
    return this.cached(targets.map((tile) => this.indexOf(tile)).join(), () => targets);
  }

  toGround(capability: Status): DistanceField {
    return this.cached(capability, () => this.grounds(capability));
  }

  /** Gives the turns to a sort of ground for a walker who cannot leap. */
  onFootTo(capability: Status): DistanceField {
    return this.cached(`${capability} on foot`, () => this.grounds(capability), false);
  }

  /** Gives the field that is kept under a name. It calls `targets` only the first time. */
  cached(name: string, targets: () => readonly Point[], mayLeap = true): DistanceField {
    const field =
      this.fields.get(name) ??
      costField(
        this.view,
        targets().map(({ x, y }) => ({ x, y, cost: 0 })),
        (x, y) => this.stepCosts[this.indexOf({ x, y })] ?? Infinity,
        (x, y) => mayLeap && this.needsLeap(this.indexOf({ x, y })),
      );
    this.fields.set(name, field);
    return field;
  }

  private grounds(capability: Status): TileView[] {
    return this.tiles.filter(({ ground }) => ground.hasCapability(capability));
  }

  private needsLeap(index: number): boolean {
    return (
      this.stepCosts[index] !== 1 && !this.tiles[index]?.ground.hasCapability(Status.BlocksLeaps)
    );
  }

  private indexOf({ x, y }: Point): number {
    return y * this.view.width + x;
  }
}

const isImmovable = (actor: ActorView, { mario, goal }: View): boolean =>
  actor.hasCapability(Status.Armoured) ||
  (actor.id !== mario.id &&
    !(goal.name === "escort" && actor.hasCapability(Status.Captive)) &&
    !actor.hasCapability(Status.Ward) &&
    !actor.hasCapability(Status.Hostile) &&
    !actor.hasCapability(Status.Remains));
