import { GameMap } from "../../engine/game-map";
import type { Point } from "../../engine/geometry";
import type { PipePlan, ZonePlan } from "../content/plan";
import type { GameArchive, MarioTypes, Tile } from "../types";

/** One map of a world, with the pipes that join it to the others. */
export class Zone extends GameMap<MarioTypes> {
  /** The pipe by which Mario last came down to this zone. */
  wayBack: Tile | undefined = undefined;

  constructor(
    index: number,
    plan: ZonePlan,
    readonly pipes: readonly PipePlan[],
  ) {
    super(index, plan);
  }

  /** The pipe at which warps from other zones come out. */
  get entry(): Tile | undefined {
    const [first] = this.pipes;
    return first && this.at(first.x, first.y);
  }

  /** A tile's index counts the tiles before it in reading order. */
  indexOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  pointOf(index: number): Point {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  /** Returns undefined for an index outside the zone, which a damaged save may hold. */
  tileOf(index: number): Tile | undefined {
    const { x, y } = this.pointOf(index);
    return this.find(x, y);
  }

  /** Lets a copy share the original's caches, once it has the same grounds. */
  onCopiedFrom?(original: Zone): void;

  persist(archive: GameArchive): void {
    this.wayBack = archive.place("wayBack", this.wayBack);
  }
}
