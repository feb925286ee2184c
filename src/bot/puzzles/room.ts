import { neighboursOf, type Point } from "../../engine/geometry";
import type { PuzzleGoal } from "./themes";

export const WALL = "#";
export const FLOOR = ".";
export const MARIO = "m";
export const FLAG = ">";

/** The draft of a puzzle: a goal and a grid of glyphs, with walls all around. It never changes. */
export class Room {
  constructor(
    readonly goal: PuzzleGoal,
    private readonly width: number,
    private readonly cells: readonly string[],
  ) {}

  static empty(goal: PuzzleGoal, width: number, height: number): Room {
    return new Room(goal, width, Array<string>(width * height).fill(FLOOR));
  }

  /** Lists the cells, in reading order, whose glyph is one of these. */
  find(glyphs: string): number[] {
    return this.cells.flatMap((glyph, cell) => (glyphs.includes(glyph) ? [cell] : []));
  }

  at(cell: number): string {
    return this.cells[cell] ?? WALL;
  }

  with(cell: number, glyph: string): Room {
    return new Room(this.goal, this.width, this.cells.with(cell, glyph));
  }

  pointOf(cell: number): Point {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  /** Gives the steps from one cell to each that no wall shuts off from it. */
  stepsFrom(start: number): Map<number, number> {
    const steps = new Map([[start, 0]]);
    for (const [cell, count] of steps) {
      for (const { x, y } of neighboursOf(this.pointOf(cell))) {
        const next = y * this.width + x;
        if (x >= 0 && x < this.width && this.at(next) !== WALL && !steps.has(next))
          steps.set(next, count + 1);
      }
    }
    return steps;
  }

  /** Whether walls shut nothing off from Mario. */
  get isConnected(): boolean {
    const [start = 0] = this.find(MARIO);
    return this.stepsFrom(start).size === this.cells.length - this.find(WALL).length;
  }

  /** The cell under a tile of the world, whose map has the outer wall too. */
  cellOf({ x, y }: Point): number {
    return (y - 1) * this.width + x - 1;
  }

  get picture(): string {
    const { width, cells } = this;
    const rows = Array.from({ length: cells.length / width }, (_, y) =>
      cells.slice(y * width, (y + 1) * width).join(""),
    );
    const edge = WALL.repeat(width);
    return [edge, ...rows, edge].map((row) => WALL + row + WALL).join("\n");
  }

  /** Writes the room as a world file, with any further top-level keys. */
  toml(keys: Readonly<Record<string, string | number>> = {}): string {
    const head = Object.entries({ edition: "adventure", goal: this.goal, ...keys }).map(
      ([key, value]) => `${key} = ${JSON.stringify(value)}\n`,
    );
    return `${head.join("")}\n[rules]\nmario.hp = 1\n\n[[zone]]\nmap = '''\n${this.picture}\n'''\n`;
  }
}
