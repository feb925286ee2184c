import { contains, STEPS, type Point, type Size } from "./geometry";

/** The steps from each tile to one target. It spreads from the target only as far as it is asked. */
export class WalkField {
  /** Each tile holds its steps plus one, so that 0 means a tile not yet reached. */
  private readonly reached: Int32Array;
  private readonly queue: number[];
  private next = 0;

  constructor(
    private readonly size: Size,
    target: Point,
    private readonly isOpen: (index: number) => boolean,
  ) {
    const index = target.y * size.width + target.x;
    this.reached = new Int32Array(size.width * size.height);
    this.reached[index] = 1;
    this.queue = [index];
  }

  /** Returns Infinity off the map, on a closed tile, and if the walk needs more than `most` steps. */
  stepsFrom(x: number, y: number, most = Infinity): number {
    const { size, reached } = this;
    if (!contains(size, x, y)) return Infinity;
    const index = y * size.width + x;
    if (!reached[index] && !this.isOpen(index)) return Infinity;
    while (!reached[index] && this.canSpreadWithin(most)) this.spread();
    const steps = (reached[index] || Infinity) - 1;
    return steps <= most ? steps : Infinity;
  }

  /** Whether a tile is waiting in the queue whose neighbours are at most so many steps away. */
  private canSpreadWithin(most: number): boolean {
    const from = this.queue[this.next];
    return from !== undefined && (this.reached[from] ?? 0) <= most;
  }

  private spread(): void {
    const { size, reached, queue } = this;
    const from = queue[this.next++] ?? 0;
    const [x, y] = [from % size.width, Math.floor(from / size.width)];
    for (const step of STEPS) {
      const index = from + step.y * size.width + step.x;
      if (!contains(size, x + step.x, y + step.y) || reached[index] || !this.isOpen(index))
        continue;
      reached[index] = (reached[from] ?? 0) + 1;
      queue.push(index);
    }
  }
}
