import TinyQueue from "tinyqueue";
import { STEPS, type Point, type Size } from "./geometry";

export interface PathQuery {
  readonly size: Size;
  readonly start: Point;
  readonly isGoal: (x: number, y: number) => boolean;
  /** The price of stepping onto a tile as the path's nth step: Infinity where it is closed. */
  readonly cost: (x: number, y: number, nth: number) => number;
  /** Paths that cost more are not explored, which bounds the search on a large map. */
  readonly maxCost?: number;
}

export interface Path {
  /** The steps leave out the start, so there are none when the start is a goal. */
  readonly steps: readonly Point[];
  readonly cost: number;
}

interface Visit extends Point {
  readonly cost: number;
  readonly nth: number;
  readonly previous: Visit | undefined;
  /** Settles ties: the path with fewer diagonals looks straighter. */
  readonly diagonals: number;
}

const cheapestFirst = (a: Visit, b: Visit): number => a.cost - b.cost || a.diagonals - b.diagonals;

/** The cheapest path to any goal, by Dijkstra's algorithm. */
export function findPath(query: PathQuery): Path | undefined {
  const { start, isGoal, maxCost = Number.MAX_VALUE } = query;
  const { width, height } = query.size;
  const first: Visit = {
    x: start.x,
    y: start.y,
    cost: 0,
    nth: 0,
    previous: undefined,
    diagonals: 0,
  };
  const frontier = new TinyQueue([first], cheapestFirst);
  // A tile costs the same from every side, so the first way found to it is a cheapest one.
  const seen = new Uint8Array(width * height);
  seen[start.y * width + start.x] = 1;

  for (let visit = frontier.pop(); visit; visit = frontier.pop()) {
    if (isGoal(visit.x, visit.y)) return { steps: stepsTo(visit), cost: visit.cost };
    for (const step of STEPS) {
      const x = visit.x + step.x;
      const y = visit.y + step.y;
      if (x < 0 || y < 0 || x >= width || y >= height || seen[y * width + x]) continue;
      seen[y * width + x] = 1;
      const nth = visit.nth + 1;
      const cost = visit.cost + query.cost(x, y, nth);
      const diagonals = visit.diagonals + Math.abs(step.x * step.y);
      if (cost <= maxCost) frontier.push({ x, y, cost, nth, previous: visit, diagonals });
    }
  }
  return undefined;
}

function stepsTo(goal: Visit): Point[] {
  const steps: Point[] = [];
  for (let visit = goal; visit.previous; visit = visit.previous) {
    steps.push({ x: visit.x, y: visit.y });
  }
  return steps.reverse();
}
