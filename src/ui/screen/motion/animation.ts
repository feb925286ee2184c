import type { Clock } from "../../../support/clock";
import { FRAME_MS, type AnimationFrame } from "./frame";

/** A running animation. It follows the clock, so a slow machine drops frames and ends on time. */
export class Animation {
  private readonly start: number;
  private minIndex = 0;

  constructor(
    private readonly frames: readonly AnimationFrame[],
    private readonly clock: Clock,
  ) {
    this.start = clock();
  }

  get frame(): AnimationFrame | undefined {
    return this.frames[this.index];
  }

  /** The milliseconds until the next frame is due. */
  get delay(): number {
    const due = this.start + (this.minIndex + 1) * FRAME_MS;
    return Math.max(0, Math.min(FRAME_MS, Math.ceil(due - this.clock())));
  }

  /** Moves on by at least one frame, and says whether there is one left to show. */
  advance(): boolean {
    this.minIndex = Math.max(this.minIndex + 1, this.index);
    return this.minIndex < this.frames.length;
  }

  private get index(): number {
    return Math.max(this.minIndex, Math.floor((this.clock() - this.start) / FRAME_MS));
  }
}
