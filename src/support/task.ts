/** A long computation, written as a generator that yields after each small step. */
export type Work<T> = Generator<void, T, void>;

/** Runs work a slice at a time, so that keys are read in between. To cancel it, stop calling it. */
export class Task<T> {
  /** The steps taken so far, which a front end shows as progress. */
  steps = 0;
  private outcome: { readonly value: T } | { readonly error: unknown } | undefined;

  constructor(private readonly work: Work<T>) {}

  get isDone(): boolean {
    return this.outcome !== undefined;
  }

  /** Says whether the work is done. An error is kept for `finish`, since nobody may be waiting yet. */
  advance(steps: number): boolean {
    try {
      for (let taken = 0; taken < steps && !this.outcome; taken++) {
        const next = this.work.next();
        if (next.done) this.outcome = { value: next.value };
        else this.steps++;
      }
    } catch (error) {
      this.outcome = { error };
    }
    return this.isDone;
  }

  /** Does what is left of the work, and returns its result. */
  finish(): T {
    while (!this.outcome) this.advance(Infinity);
    if ("error" in this.outcome) throw this.outcome.error;
    return this.outcome.value;
  }
}

/** Does some work in one go, for a caller that has no keys to read. */
export const inOneGo = <T>(work: Work<T>): T => new Task(work).finish();
