import { contains, STEPS, type Size } from "../engine/geometry";
import { isThrower } from "./roles/ground-roles";
import { Status } from "./status";

interface AnyGround {
  hasCapability(capability: Status): boolean;
}

/**
 * The tiles that a spring may throw someone over, by their place in reading order. A search for a
 * way counts them as open, which may be too hopeful but never misses one.
 */
export function thrownOver(size: Size, grounds: readonly AnyGround[]): number[] {
  const { width } = size;
  return grounds.flatMap((ground, from) => {
    if (!isThrower(ground)) return [];
    return STEPS.flatMap((step) => {
      const tiles: number[] = [];
      for (let steps = 1; steps < ground.throws; steps++) {
        const x = (from % width) + steps * step.x;
        const y = Math.floor(from / width) + steps * step.y;
        if (!contains(size, x, y) || grounds[y * width + x]?.hasCapability(Status.Towering)) break;
        tiles.push(y * width + x);
      }
      return tiles;
    });
  });
}
