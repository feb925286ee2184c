import type { Clock } from "../keys/held-keys";
import { FRAME_MS, type Frame } from "./frame";

/** An animation as it runs. It goes by the clock, so a slow machine drops frames and is not late. */
export class Reel {
  private readonly start: number;
  private least = 0;

  constructor(
    private readonly frames: readonly Frame[],
    private readonly clock: Clock,
  ) {
    this.start = clock();
  }

  get frame(): Frame | undefined {
    return this.frames[this.index];
  }

  /** The milliseconds until the next frame is due. */
  get delay(): number {
    const due = this.start + (this.least + 1) * FRAME_MS;
    return Math.max(0, Math.min(FRAME_MS, Math.ceil(due - this.clock())));
  }

  /** Says whether there is a frame left to show. */
  advance(): boolean {
    this.least = Math.max(this.least + 1, this.index);
    return this.least < this.frames.length;
  }

  private get index(): number {
    return Math.max(this.least, Math.floor((this.clock() - this.start) / FRAME_MS));
  }
}
