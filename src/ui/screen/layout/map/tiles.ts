import type { Point } from "../../../../engine/geometry";
import type { Appearance } from "../../../../game/appearance";
import { Status } from "../../../../game/status";
import type { TileView, Visible } from "../../../../playthrough/tile-view";
import type { Surface } from "../../../colour/places";
import type { MapStyles } from "../../../colour/map-styles";
import type { TextFigure } from "../../art/figures";
import type { TileSet } from "./tile-sets";
import { isFlecked, isBackground, surfaceOf } from "./terrain";

/** A cell may bring the figure that takes its place on a large tile. */
export type Cell = readonly [text: string, style: string, figure?: TextFigure | undefined];

/** The facts that it takes to draw a tile. An animation invents its own. */
export type DrawnTile = Pick<
  TileView,
  "x" | "y" | "ground" | "top" | "actor" | "items" | "isMarked" | "isWalkable"
>;

export type BareTile = Pick<DrawnTile, "ground" | "isWalkable">;
export type BareCells = readonly [plain: readonly Cell[], flecked: readonly Cell[]];

/** Turns a map's tiles into cells, one cell for each tile. Subclasses use more. */
export class Tiles {
  readonly columns: number = 1;
  readonly set: TileSet = "ascii";
  /**
   * Cells are cached for each ground, plain and flecked, because a few bare grounds make up most of
   * a map.
   */
  private readonly bareCells = new Map<Appearance, BareCells>();

  constructor(
    readonly mapStyles: MapStyles,
    readonly hurting: readonly Point[] = [],
  ) {}

  cellsOf(spot: DrawnTile): readonly Cell[] {
    if (spot.top !== spot.ground) return this.occupied(spot);
    return this.bareCellsOf(spot)[isFlecked(spot.x, spot.y, spot.ground) ? 1 : 0];
  }

  bareCellsOf(spot: BareTile): BareCells {
    const { appearance } = spot.ground;
    const both = this.bareCells.get(appearance) ?? [this.bare(spot, false), this.bare(spot, true)];
    this.bareCells.set(appearance, both);
    return both;
  }

  /** Gives a tile's cells with a warning, if the tile is marked or hurts. */
  warnedCellsOf(spot: DrawnTile): readonly Cell[] {
    return this.cellsOf(spot);
  }

  protected bare({ ground }: BareTile, hasFleck: boolean): Cell[] {
    return [[ground.appearance.glyph, this.groundStyle(ground, hasFleck)]];
  }

  protected occupied(spot: DrawnTile): Cell[] {
    const { glyph, tone } = spot.top.appearance;
    return [[glyph, this.mapStyles.prominent(tone, surfaceUnder(spot))]];
  }

  protected groundStyle(ground: Visible, hasFleck: boolean): string {
    const { tone } = ground.appearance;
    const surface = surfaceOf(ground);
    return isBackground(ground)
      ? this.mapStyles.ground(surface, tone, hasFleck)
      : this.mapStyles.landmark(tone, surface);
  }
}

export const surfaceUnder = ({ ground, isMarked }: DrawnTile): Surface =>
  isMarked && !ground.hasCapability(Status.BlocksLeaps) ? "mark" : surfaceOf(ground);
