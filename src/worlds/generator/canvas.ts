import { around, contains, type Point, type Size } from "../../engine/geometry";
import type { Random } from "../../engine/random";

/** A zone being drawn in the glyphs of a world file. What is finished gets locked. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly points: readonly Point[];
  private readonly glyphs: string[];
  private readonly locked: boolean[];

  constructor(
    { width, height }: Size,
    readonly dice: Random,
  ) {
    this.width = width;
    this.height = height;
    this.points = Array.from({ length: width * height }, (_, index) => ({
      x: index % width,
      y: Math.floor(index / width),
    }));
    this.glyphs = this.points.map(() => ".");
    this.locked = this.points.map(() => false);
  }

  get centre(): Point {
    return { x: Math.floor(this.width / 2), y: Math.floor(this.height / 2) };
  }

  at({ x, y }: Point): string | undefined {
    return contains(this, x, y) ? this.glyphs[y * this.width + x] : undefined;
  }

  /** Inside the canvas and not locked. */
  isOpen({ x, y }: Point): boolean {
    return contains(this, x, y) && !this.locked[y * this.width + x];
  }

  isBare(point: Point): boolean {
    return this.isOpen(point) && this.at(point) === ".";
  }

  /** Whether all is bare so far to the sides and so far up and down. */
  isClear({ x, y }: Point, across: number, down: number): boolean {
    for (let dy = -down; dy <= down; dy++) {
      for (let dx = -across; dx <= across; dx++) {
        if (!this.isBare({ x: x + dx, y: y + dy })) return false;
      }
    }
    return true;
  }

  paint(point: Point, glyph: string): void {
    if (this.isOpen(point)) this.glyphs[point.y * this.width + point.x] = glyph;
  }

  lock(point: Point): void {
    if (this.isOpen(point)) this.locked[point.y * this.width + point.x] = true;
  }

  /** Puts one thing down for good, with clear ground all round it. */
  setApart(point: Point, glyph: string): void {
    for (const tile of [point, ...around(point)]) {
      this.paint(tile, tile === point ? glyph : ".");
      this.lock(tile);
    }
  }

  /** A random point that fits, or failing that the best by the same measure. Lower is better. */
  choose(misfit: (point: Point) => number): Point {
    let best: Point[] = [];
    let least = Infinity;
    this.points.forEach((point, index) => {
      const score = this.locked[index] ? Infinity : Math.max(0, misfit(point));
      if (score < least) [best, least] = [[], score];
      if (score === least) best.push(point);
    });
    return this.dice.pick(best) ?? this.centre;
  }

  find(glyphs: string): Point[] {
    return this.points.filter((point) => glyphs.includes(this.at(point) ?? " "));
  }

  rows(): string[] {
    const { width, height, glyphs } = this;
    return Array.from({ length: height }, (_, y) =>
      glyphs.slice(y * width, (y + 1) * width).join(""),
    );
  }
}

/** How far a value lies outside a range. */
export function outside(value: number, least: number, most: number): number {
  return Math.max(0, least - value, value - most);
}
