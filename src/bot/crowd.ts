import { square, stepsBetween, type Point, type Size } from "../engine/geometry";
import type { ActorView } from "../playthrough/tile-view";

/** Which tiles have enemies near. It knows only distances, and spares a search the exact question. */
export class Crowd {
  private readonly roamers = new Map<number, number>();
  private readonly inRange = new Set<number>();

  constructor(
    enemies: readonly ActorView[],
    private readonly size: Size,
  ) {
    for (const enemy of enemies) {
      const { reach, family } = enemy;
      for (const tile of square(enemy, family ? reach + 1 : reach, size)) {
        const index = this.indexOf(tile);
        if (stepsBetween(enemy, tile) <= reach) this.inRange.add(index);
        this.roamers.set(index, (this.roamers.get(index) ?? 0) + (family ? 1 : 0));
      }
    }
  }

  /** How many roaming enemies could have a tile in range after a step; nothing if no enemy is near. */
  at(point: Point): number | undefined {
    return this.roamers.get(this.indexOf(point));
  }

  mayStrike(point: Point): boolean {
    return this.inRange.has(this.indexOf(point));
  }

  private indexOf({ x, y }: Point): number {
    return y * this.size.width + x;
  }
}
