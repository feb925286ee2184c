import { writeSync } from "node:fs";
import { Timer } from "../../app/screen/timer";
import type { Terminal, TerminalListener } from "../../app/terminal";
import type { Size } from "../../engine/geometry";
import { ignoreErrors } from "./output";

const HAS_JOB_CONTROL = process.platform !== "win32";
const END_SIGNALS = [
  "SIGHUP",
  "SIGINT",
  "SIGTERM",
  ...(HAS_JOB_CONTROL ? ["SIGQUIT" as const] : []),
] as const;
const WAKE_MS = 100;

/** The terminal on this process's stdin and stdout, with the signals that come from it. */
export class ProcessTerminal implements Terminal {
  readonly suspend = HAS_JOB_CONTROL ? (): void => this.stopJob() : undefined;
  private listener: TerminalListener | undefined;
  private isRaw = false;
  private readonly wakeTimer = new Timer(this, () => this.listener?.onResume());
  private readonly onStopSignal = (): void => this.listener?.onSuspend();

  /** A serial line reports no size at all, so it is taken to be 80 by 24. */
  get size(): Size {
    const { columns, rows } = process.stdout;
    return { width: columns || 80, height: rows || 24 };
  }

  listen(listener: TerminalListener): () => void {
    const { stdin, stdout } = process;
    const removers: (() => void)[] = [];
    const on = (
      emitter: NodeJS.EventEmitter,
      event: string,
      handler: (value: unknown) => void,
    ): void => {
      emitter.on(event, handler);
      removers.push(() => emitter.off(event, handler));
    };
    const hangUp = (): void => listener.onEnd("SIGHUP");
    this.listener = listener;
    on(process, "uncaughtException", (error) => listener.onError(error));
    for (const signal of END_SIGNALS) on(process, signal, () => listener.onEnd(signal));
    if (HAS_JOB_CONTROL) {
      on(process, "SIGTSTP", this.onStopSignal);
      on(process, "SIGCONT", () => {
        this.wakeTimer.stop();
        listener.onResume();
      });
    }
    ignoreErrors(stdin.setEncoding("utf8"));
    on(stdin, "error", hangUp);
    on(stdin, "end", hangUp);
    on(stdout, "error", hangUp);
    on(stdin, "data", (text) => listener.onInput(String(text)));
    // An earlier full screen in this process may have paused stdin.
    stdin.resume();
    on(stdout, "resize", () => listener.onResize());
    return () => {
      this.wakeTimer.stop();
      for (const remove of removers.splice(0)) remove();
      stdin.pause();
    };
  }

  enterRawMode(): void {
    // After a SIGSTOP the shell has reset the mode, but Node believes that it is still raw.
    if (this.isRaw) process.stdin.setRawMode(false);
    process.stdin.setRawMode(true);
    this.isRaw = true;
  }

  leaveRawMode(lastText: string): void {
    this.isRaw = false;
    try {
      // The write is synchronous, because the process may end before a stream would get to it.
      writeSync(process.stdout.fd, lastText);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has closed, so there is nothing left to restore.
    }
  }

  write(text: string): void {
    process.stdout.write(text);
  }

  /** Node measures only on SIGWINCH, which a job does not get while the shell has the terminal. */
  remeasure(): boolean {
    const { columns, rows } = process.stdout;
    process.emit("SIGWINCH");
    return columns !== process.stdout.columns || rows !== process.stdout.rows;
  }

  now(): number {
    return process.uptime() * 1000;
  }

  afterPendingInput(callback: () => void): () => void {
    const immediate = setImmediate(callback);
    return () => clearImmediate(immediate);
  }

  /** Stops the whole process group, as Ctrl-Z does, because under npx the shell waits for a parent. */
  private stopJob(): void {
    process.off("SIGTSTP", this.onStopSignal);
    process.kill(0, "SIGTSTP");
    // Without a shell to return to, the signal is ignored and no SIGCONT follows, so a timer resumes.
    this.wakeTimer.set(WAKE_MS);
    process.on("SIGTSTP", this.onStopSignal);
  }
}
