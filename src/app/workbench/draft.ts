import { Solver, statesFor, type Solution } from "../../bot/search/solver";
import type { WorldPlan } from "../../game/content/plan";
import { Playthrough } from "../../playthrough/playthrough";
import { isRun } from "../../playthrough/worlds";
import { InputError, refuse, type Fault } from "../../support/input-error";
import { checkParsedWorld } from "../../worlds/checker/check-world";
import { readLeniently } from "../../worlds/world-file";

/** In a small world the solver tries this many states at a time, so that a key hardly has to wait. */
const STATES_AT_A_TIME = 4;

/** One saved version of a maker's file, with what the checker and the solver have found in it. */
export class Draft {
  readonly errors: readonly Fault[];
  readonly warnings: readonly Fault[] = [];
  /** This is given if the text has no error. */
  readonly plan: WorldPlan | undefined;
  /** This is given if the world has no dice. */
  readonly solver: Solver | undefined;
  solution: Solution | undefined;

  /** A file that cannot be read has the reason in place of its text. */
  constructor(readonly content: string | Fault) {
    try {
      if (typeof content !== "string") throw new InputError(content);
      if (content.trim() === "") refuse("the file is empty");
      const source = { syntax: "toml", text: content } as const;
      if (isRun(source)) refuse("this is a whole run, and a puzzle is a single world");
      const parsed = readLeniently(source);
      ({ errors: this.errors, warnings: this.warnings } = checkParsedWorld(parsed));
      if (this.errors.length === 0) this.plan = parsed.plan;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.errors = [error.fault];
    }
    if (this.plan && !this.plan.content.edition.hasDice)
      this.solver = new Solver(new Playthrough(this.plan, "1"), { countsWins: true });
  }

  get text(): string {
    return typeof this.content === "string" ? this.content : "";
  }

  get isSolving(): boolean {
    return this.solver !== undefined && this.solution === undefined;
  }

  /** Solves a little further. */
  think(): void {
    if (this.plan) this.solution ??= this.solver?.advance(statesFor(this.plan, STATES_AT_A_TIME));
  }
}
