/** A timer that lets input which has already arrived go first, however late the process runs. */
export class Alarm {
  /** What it was set to, until it rings or is stopped. */
  delay: number | undefined;
  private timer: NodeJS.Timeout | undefined;
  private afterInput: NodeJS.Immediate | undefined;

  constructor(private readonly ring: () => void) {}

  set(delay: number | undefined): void {
    this.stop();
    if (delay === undefined) return;
    this.delay = delay;
    this.timer = setTimeout(() => {
      this.afterInput = setImmediate(() => {
        this.delay = undefined;
        this.ring();
      });
    }, delay);
  }

  stop(): void {
    clearTimeout(this.timer);
    clearImmediate(this.afterInput);
    this.delay = undefined;
  }
}
