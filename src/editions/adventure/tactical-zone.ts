import type { Point } from "../../engine/geometry";
import type { WalkField } from "../../engine/walk-field";
import { isMarker } from "../../game/roles";
import { Status } from "../../game/status";
import type { GameActor, GameEntity, Tile } from "../../game/types";
import { Zone } from "../../game/world/zone";
import { gaitOf, WalkCache, type Gait, type WalkGrid } from "./walk-cache";

/** A zone that also knows which tiles are marked, and the shortest walks to Mario. */
export class TacticalZone extends Zone {
  /** For each marked tile's index, the number of actors and grounds that have marked it. */
  private readonly markCounts = new Map<number, number>();
  private walkCache: WalkCache | undefined = undefined;
  /** These hold until a ground changes. */
  private walkGrids: Partial<Record<Gait, WalkGrid>> = {};

  /** The marked tiles, in reading order. */
  get markedTiles(): Point[] {
    return [...this.markCounts.keys()].sort((a, b) => a - b).map((index) => this.pointOf(index));
  }

  isMarked(tile: Point): boolean {
    return this.markCounts.has(this.indexOf(tile));
  }

  countMarks(indexes: readonly number[], by: 1 | -1): void {
    for (const index of indexes) {
      const count = (this.markCounts.get(index) ?? 0) + by;
      if (count > 0) this.markCounts.set(index, count);
      else this.markCounts.delete(index);
    }
  }

  /** How many steps a walker needs from each tile to a target, if no actor is in its way. */
  walksTo(target: Point, walker: GameActor): WalkField {
    this.walkCache ??= new WalkCache();
    const grid = (this.walkGrids[gaitOf(walker)] ??= this.walkCache.gridFor(this, walker));
    return grid.toward(target);
  }

  override onCopiedFrom(original: TacticalZone): void {
    this.walkCache = original.walkCache ??= new WalkCache();
    this.walkGrids = original.walkGrids;
  }

  override noteChange(location: Tile, left?: GameEntity, arrived?: GameEntity): void {
    super.noteChange(location, left, arrived);
    if (left?.hasCapability(Status.MarksTile)) this.countMarks([this.indexOf(location)], -1);
    if (arrived?.hasCapability(Status.MarksTile)) this.countMarks([this.indexOf(location)], 1);
    if (arrived !== location.ground) return;
    this.walkGrids = {};
    this.recountMarks(left, arrived);
  }

  override noteOccupant(location: Tile, left?: GameActor, arrived?: GameActor): void {
    super.noteOccupant(location, left, arrived);
    this.recountMarks(left, arrived);
  }

  /** The marks of an actor or a ground come and go with it. */
  private recountMarks(left?: GameEntity, arrived?: GameEntity): void {
    if (left && isMarker(left)) this.countMarks(left.marks, -1);
    if (arrived && isMarker(arrived)) this.countMarks(arrived.marks, 1);
  }
}
