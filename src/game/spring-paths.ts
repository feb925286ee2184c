import { contains, STEPS, type Size } from "../engine/geometry";
import { isLauncher } from "./roles";
import { Status } from "./status";

interface AnyGround {
  hasCapability(capability: Status): boolean;
}

/**
 * The indexes of the tiles that a spring may throw someone over. The checker and the planner count
 * these as open, which may be too hopeful but never misses a way.
 */
export function tilesUnderSpringJumps(size: Size, grounds: readonly AnyGround[]): number[] {
  const { width } = size;
  return grounds.flatMap((ground, from) => {
    if (!isLauncher(ground)) return [];
    return STEPS.flatMap((step) => {
      const tiles: number[] = [];
      for (let steps = 1; steps < ground.launchDistance; steps++) {
        const x = (from % width) + steps * step.x;
        const y = Math.floor(from / width) + steps * step.y;
        const index = y * width + x;
        if (!contains(size, x, y) || grounds[index]?.hasCapability(Status.BlocksLeaps)) break;
        tiles.push(index);
      }
      return tiles;
    });
  });
}
