import { generatePuzzle, type GeneratedPuzzle } from "../bot/puzzles/generate-puzzle";
import { mapOfGrade, type Grade } from "../playthrough/puzzle-grades";
import { Task } from "../support/task";
import { readWorld } from "../worlds/world-file";
import type { WorldChoice } from "./catalog";
import { freshSeed } from "./ids";

/** The puzzle being played, the next one and the daily all fit in this many. */
const KEPT = 3;

/** The generated puzzles of one grade. The next one's seed is fixed early, so it can be made ahead. */
export class EndlessPuzzles implements WorldChoice {
  readonly name: string;
  private readonly tasks = new Map<string, Task<GeneratedPuzzle>>();
  private upcoming: string | undefined;

  constructor(private readonly grade: Grade) {
    this.name = mapOfGrade(grade);
  }

  nextSeed(): string {
    return (this.upcoming ??= freshSeed());
  }

  prepare(seed: string): Task<GeneratedPuzzle> {
    const { tasks } = this;
    const task = tasks.get(seed) ?? new Task(generatePuzzle(this.grade, seed));
    tasks.delete(seed);
    tasks.set(seed, task);
    for (const old of [...tasks.keys()].slice(0, -KEPT)) tasks.delete(old);
    return task;
  }

  readonly forSeed: WorldChoice["forSeed"] = (seed) => {
    if (seed === this.upcoming) this.upcoming = undefined;
    const { source } = this.prepare(seed).finish();
    return { source, plan: readWorld(source) };
  };
}
