import type { Size } from "../engine/geometry";

/** Why a terminal ended the program. A terminal that has closed reports SIGHUP. */
export type EndSignal = "SIGHUP" | "SIGINT" | "SIGTERM" | "SIGQUIT";

/** What the full screen needs from a terminal: text in, text out, a size and a clock. */
export interface Terminal {
  /** The size in character cells. */
  readonly size: Size;
  /** Starts reporting events, and returns the function that stops it. */
  listen(listener: TerminalListener): () => void;
  /** Turns off echo and line editing, so that each key arrives as it is pressed. */
  enterRawMode(): void;
  /** Writes `lastText` without delay and restores the old mode. This never fails. */
  leaveRawMode(lastText: string): void;
  write(text: string): void;
  /** Measures the size again. If it has changed, this reports a resize and returns true. */
  remeasure(): boolean;
  /** Stops the program until the user brings it back. A host without job control omits this. */
  suspend?: (() => void) | undefined;
  /** Reads a clock in milliseconds that never runs backwards. */
  now(): number;
  /** Calls back once all input that is waiting has been reported. Returns a way to cancel. */
  afterPendingInput(callback: () => void): () => void;
}

export interface TerminalListener {
  /** Gets keys, mouse reports and the terminal's answers. A sequence may be split across calls. */
  onInput(text: string): void;
  onResize(): void;
  /** Something other than a key has asked the program to suspend. */
  onSuspend(): void;
  /** The program runs again, and neither the terminal's mode nor its picture can be trusted. */
  onResume(): void;
  onEnd(signal: EndSignal): void;
  /** Gets an error that nothing caught, so that the terminal is restored before it is shown. */
  onError(error: unknown): void;
}
