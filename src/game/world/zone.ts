import { GameMap } from "../../engine/game-map";
import type { Point } from "../../engine/geometry";
import type { WalkField } from "../../engine/walk-field";
import type { PipePlan, ZonePlan } from "../content/plan";
import type { GameActor, GameArchive, GameThing, Kingdom, Tile } from "../kingdom";
import { isMarker } from "../roles/shared-roles";
import { Family } from "../status";
import { gaitOf, Walks, type Layout } from "./walks";

/** A map with what the game keeps for it: its pipes, where its trees began, its marks and the walks to Mario. */
export class Zone extends GameMap<Kingdom> {
  /** The pipe by which Mario last came down to this zone. */
  wayBack: Tile | undefined = undefined;
  /** How many actors and grounds have marked each tile, by its place in reading order. */
  private readonly marks = new Map<number, number>();
  private walks: Walks | undefined = undefined;
  /** Good until a ground changes. */
  private layouts: Partial<Record<ReturnType<typeof gaitOf>, Layout>> = {};
  private knownTreeSites: readonly Tile[] | undefined = undefined;

  constructor(
    index: number,
    private readonly plan: ZonePlan,
    readonly pipes: readonly PipePlan[],
  ) {
    super(index, plan);
  }

  get treeSites(): readonly Tile[] {
    return (this.knownTreeSites ??= this.plan.placements
      .filter(({ contents }) => contents.ground?.specimen.family === Family.Trees)
      .map(({ x, y }) => this.at(x, y)));
  }

  /** Where pipes from elsewhere come out. */
  get entry(): Tile | undefined {
    const [first] = this.pipes;
    return first && this.at(first.x, first.y);
  }

  get marked(): Point[] {
    return [...this.marks.keys()].sort((a, b) => a - b).map((index) => this.pointOf(index));
  }

  isMarked(tile: Point): boolean {
    return this.marks.has(this.indexOf(tile));
  }

  indexOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  pointOf(index: number): Point {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  /** Nothing for a place beyond the zone, as one from a save may be. */
  tileOf(index: number): Tile | undefined {
    const { x, y } = this.pointOf(index);
    return this.find(x, y);
  }

  countMarks(indexes: readonly number[], by: 1 | -1): void {
    for (const index of indexes) {
      const count = (this.marks.get(index) ?? 0) + by;
      if (count > 0) this.marks.set(index, count);
      else this.marks.delete(index);
    }
  }

  walksTo(target: Point, walker: GameActor): WalkField {
    const gait = gaitOf(walker);
    const layout = (this.layouts[gait] ??= (this.walks ??= new Walks()).layoutOf(this, walker));
    return layout.toward(target);
  }

  /** For a copy, once its grounds are those of the original. */
  shareWalks(original: Zone): void {
    this.walks = original.walks ??= new Walks();
    this.layouts = original.layouts;
  }

  override noteChange(location: Tile, left?: GameThing, arrived?: GameThing): void {
    super.noteChange(location, left, arrived);
    if (arrived !== location.ground) return;
    this.layouts = {};
    this.passMarks(left, arrived);
  }

  override noteOccupant(location: Tile, left?: GameActor, arrived?: GameActor): void {
    super.noteOccupant(location, left, arrived);
    this.passMarks(left, arrived);
  }

  /** The marks of an actor or a ground come and go with it. */
  private passMarks(left?: GameThing, arrived?: GameThing): void {
    if (left && isMarker(left)) this.countMarks(left.marks, -1);
    if (arrived && isMarker(arrived)) this.countMarks(arrived.marks, 1);
  }

  persist(archive: GameArchive): void {
    this.wayBack = archive.place("wayBack", this.wayBack);
  }
}
