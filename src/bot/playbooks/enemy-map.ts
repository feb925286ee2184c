import type { Point, Size } from "../../engine/geometry";
import type { ActorView } from "../../playthrough/actor-view";

// The lowest bit of a tile's entry says whether an enemy is in range. The rest count roamers.
const IS_IN_RANGE = 1;
const ROAMER = 2;

/**
 * Marks the tiles that have enemies near. It goes by distance alone, and spares the path finder
 * from asking exactly who can strike each tile.
 */
export class EnemyMap {
  private readonly tiles: Uint16Array;

  constructor(
    enemies: readonly ActorView[],
    private readonly size: Size,
  ) {
    this.tiles = new Uint16Array(size.width * size.height);
    for (const enemy of enemies) {
      const { reach, family } = enemy;
      this.mark(enemy, reach, IS_IN_RANGE, 0);
      if (family) this.mark(enemy, reach + 1, 0, ROAMER);
    }
  }

  isNear(x: number, y: number): boolean {
    return this.tiles[y * this.size.width + x] !== 0;
  }

  /** Counts the roaming enemies that could have a tile in range after one step. */
  roamersNear(point: Point): number {
    return Math.floor((this.tiles[this.indexOf(point)] ?? 0) / ROAMER);
  }

  mayStrike(point: Point): boolean {
    return ((this.tiles[this.indexOf(point)] ?? 0) & IS_IN_RANGE) > 0;
  }

  private mark({ x, y }: Point, radius: number, flags: number, count: number): void {
    const { tiles } = this;
    const { width, height } = this.size;
    const left = Math.max(0, x - radius);
    const right = Math.min(width - 1, x + radius);
    for (let row = Math.max(0, y - radius); row <= y + radius && row < height; row++) {
      for (let index = row * width + left; index <= row * width + right; index++)
        tiles[index] = ((tiles[index] ?? 0) | flags) + count;
    }
  }

  private indexOf({ x, y }: Point): number {
    return y * this.size.width + x;
  }
}
