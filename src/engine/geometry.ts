export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The directions go clockwise from north. Searches try them in this order, which settles ties. */
export const DIRECTIONS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OFFSETS: Readonly<Record<Direction, Point>> = {
  n: { x: 0, y: -1 },
  ne: { x: 1, y: -1 },
  e: { x: 1, y: 0 },
  se: { x: 1, y: 1 },
  s: { x: 0, y: 1 },
  sw: { x: -1, y: 1 },
  w: { x: -1, y: 0 },
  nw: { x: -1, y: -1 },
};

export const STEPS: readonly Point[] = DIRECTIONS.map((direction) => OFFSETS[direction]);

export const opposite = (direction: Direction): Direction =>
  directionTo(OFFSETS[direction], { x: 0, y: 0 });

export function stepFrom({ x, y }: Point, direction: Direction): Point {
  return { x: x + OFFSETS[direction].x, y: y + OFFSETS[direction].y };
}

/** The eight neighbours of a point, on a map or off it. */
export function neighboursOf({ x, y }: Point): Point[] {
  return STEPS.map((step) => ({ x: x + step.x, y: y + step.y }));
}

export const readingOrder = (a: Point, b: Point): number => a.y - b.y || a.x - b.x;

const COMPASS: readonly Direction[] = ["nw", "n", "ne", "w", "n", "e", "sw", "s", "se"];

/** The direction of a first step on open ground; north when the points are the same. */
export function directionTo(from: Point, to: Point): Direction {
  return COMPASS[4 + 3 * Math.sign(to.y - from.y) + Math.sign(to.x - from.x)] ?? "n";
}

/** Steps on open ground, where a diagonal counts as one. */
export function stepsBetween(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** Whether two points share a row, a column or a diagonal. */
export function areInLine(a: Point, b: Point): boolean {
  return a.x === b.x || a.y === b.y || Math.abs(a.x - b.x) === Math.abs(a.y - b.y);
}

export function squaredDistance(a: Point, b: Point): number {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function contains({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** The fitting point nearest to a centre, which may lie between tiles. Ties go by reading order. */
export function nearestPoint(
  size: Size,
  centre: Point,
  fits: (x: number, y: number) => boolean,
): Point | undefined {
  let nearest: Point | undefined;
  let least = Infinity;
  const consider = (point: Point): void => {
    if (!contains(size, point.x, point.y)) return;
    const distance = squaredDistance(centre, point);
    const isBetter = !nearest || (distance - least || readingOrder(point, nearest)) < 0;
    if (isBetter && fits(point.x, point.y)) [nearest, least] = [point, distance];
  };
  // The search widens ring by ring, so that its cost depends on the distance and not the map's area.
  const [x, y] = [Math.floor(centre.x), Math.floor(centre.y)];
  const offCentre = Math.max(centre.x - x, centre.y - y);
  const lastRing = Math.max(x, y, size.width - x, size.height - y);
  for (let ring = 0; ring <= lastRing && (ring - offCentre) ** 2 <= least; ring++) {
    for (let along = -ring; along <= ring; along++) {
      for (const side of [-ring, ring]) {
        consider({ x: x + along, y: y + side });
        consider({ x: x + side, y: y + along });
      }
    }
  }
  return nearest;
}

/** The points of a map within so many steps of a centre, in reading order. */
export function square(centre: Point, radius: number, size: Size): Point[] {
  const points: Point[] = [];
  for (let y = centre.y - radius; y <= centre.y + radius; y++) {
    for (let x = centre.x - radius; x <= centre.x + radius; x++) {
      if (contains(size, x, y)) points.push({ x, y });
    }
  }
  return points;
}

/** Turns a direction clockwise by some eighths of a circle. A negative number turns it back. */
export const rotate = (direction: Direction, eighths: number): Direction =>
  DIRECTIONS.at((DIRECTIONS.indexOf(direction) + eighths) % DIRECTIONS.length) ?? direction;
