import type { Terminal } from "../terminal";

/** A timer that lets input which has already arrived go first, however late the program runs. */
export class Timer {
  /** The delay that the timer was set to, until it fires or is stopped. */
  delay: number | undefined;
  private timeout: ReturnType<typeof setTimeout> | undefined;
  private cancelWait: (() => void) | undefined;

  constructor(
    private readonly terminal: Pick<Terminal, "afterPendingInput">,
    private readonly fire: () => void,
  ) {}

  set(delay: number | undefined): void {
    this.stop();
    if (delay === undefined) return;
    this.delay = delay;
    this.timeout = setTimeout(() => {
      this.cancelWait = this.terminal.afterPendingInput(() => {
        this.delay = this.cancelWait = undefined;
        this.fire();
      });
    }, delay);
  }

  stop(): void {
    clearTimeout(this.timeout);
    this.cancelWait?.();
    this.delay = this.cancelWait = undefined;
  }
}
