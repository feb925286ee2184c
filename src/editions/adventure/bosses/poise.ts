import type { GameArchive } from "../../../game/types";

/**
 * Counts the blows that knock a boss open. Each time takes one more than the last, so that no build
 * can keep a boss down for a whole fight.
 */
export class Poise {
  private blows = 0;
  private knockdowns = 0;

  /** With a `first` of 0, blows never knock the boss open. */
  constructor(private readonly first: number) {}

  /** The blows that are still needed, or 0 if none would do. */
  get left(): number {
    return this.first === 0 ? 0 : this.first + this.knockdowns - this.blows;
  }

  /** Counts a blow, and returns how many more are needed. At 0 the count starts again. */
  takeBlow(): number {
    const left = this.left - 1;
    this.blows = left > 0 ? this.blows + 1 : 0;
    if (left === 0) this.knockdowns++;
    return left;
  }

  persist(archive: GameArchive): void {
    this.blows = archive.count("blows", this.blows);
    this.knockdowns = archive.count("knockdowns", this.knockdowns);
  }
}
