import { neighboursOf, contains, type Point, type Size } from "../../engine/geometry";
import type { Random } from "../../engine/random";

/** A zone being drawn in the glyphs of a world file. A locked tile cannot be painted again. */
export class ZoneCanvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly points: readonly Point[];
  private readonly glyphs: string[];
  private readonly locked: boolean[];

  constructor(
    { width, height }: Size,
    readonly random: Random,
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

  /** Whether a point is inside the canvas and not locked. */
  isPaintable({ x, y }: Point): boolean {
    return contains(this, x, y) && !this.locked[y * this.width + x];
  }

  isBare(point: Point): boolean {
    return this.isPaintable(point) && this.at(point) === ".";
  }

  /** Whether every tile is bare within `across` columns and `down` rows of a point. */
  isClear({ x, y }: Point, across: number, down: number): boolean {
    for (let dy = -down; dy <= down; dy++) {
      for (let dx = -across; dx <= across; dx++) {
        if (!this.isBare({ x: x + dx, y: y + dy })) return false;
      }
    }
    return true;
  }

  paint(point: Point, glyph: string): void {
    if (this.isPaintable(point)) this.glyphs[point.y * this.width + point.x] = glyph;
  }

  lock(point: Point): void {
    if (this.isPaintable(point)) this.locked[point.y * this.width + point.x] = true;
  }

  /** Paints one glyph with a ring of dirt around it, and locks them all. */
  placeWithClearing(point: Point, glyph: string): void {
    for (const tile of [point, ...neighboursOf(point)]) {
      this.paint(tile, tile === point ? glyph : ".");
      this.lock(tile);
    }
  }

  /** Picks at random among the unlocked points with the lowest penalty. Below 0 counts as 0. */
  choose(penalty: (point: Point) => number): Point {
    let best: Point[] = [];
    let least = Infinity;
    this.points.forEach((point, index) => {
      const score = this.locked[index] ? Infinity : Math.max(0, penalty(point));
      if (score < least) [best, least] = [[], score];
      if (score === least) best.push(point);
    });
    return this.random.pick(best) ?? this.centre;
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

/** Returns how far a value lies outside a range, or 0 if it is inside. */
export function distanceFromRange(value: number, least: number, most: number): number {
  return Math.max(0, least - value, value - most);
}
