import { spawn, type IPty } from "@lydell/node-pty";
import xterm, { type IBufferCell } from "@xterm/headless";
import { setTimeout as sleep } from "node:timers/promises";
import { ENV, TEMP_FOLDER } from "./installed-game";

const SIZE = { cols: 80, rows: 24 };
/** Output has ended once there has been none for this long. */
const SILENCE_MS = 20;
const TIMEOUT_MS = 20_000;
/** A player looks at the first screen for at least this long before the first key. */
export const READING_MS = 2000;

export interface Output {
  readonly bytes: number;
  /** The time runs from the key, or the start, to the last byte. */
  readonly ms: number;
}

/** Runs a program on a pseudo-terminal of 80x24. Every game is measured in this same way. */
export class TerminalProcess {
  readonly exited: Promise<number>;
  private readonly screen = new xterm.Terminal({ ...SIZE, allowProposedApi: true });
  private readonly child: IPty;
  private unread = "";
  private sentAt = performance.now();
  private lastOutputAt = 0;

  constructor(program: string, args: readonly string[], env = ENV) {
    this.child = spawn(program, [...args], { ...SIZE, name: env.TERM, env, cwd: TEMP_FOLDER });
    this.child.onData((data) => {
      this.lastOutputAt = performance.now();
      this.unread += data;
    });
    this.exited = new Promise((resolve) => {
      this.child.onExit(() => resolve(performance.now() - this.sentAt));
    });
  }

  get pid(): number {
    return this.child.pid;
  }

  get cells(): IBufferCell[][] {
    const { active } = this.screen.buffer;
    return Array.from({ length: SIZE.rows }, (_row, y) => {
      const line = active.getLine(active.baseY + y);
      return Array.from({ length: SIZE.cols }, (_cell, x) => line?.getCell(x) ?? []).flat();
    });
  }

  get text(): string {
    return this.cells.map((row) => row.map((cell) => cell.getChars() || " ").join("")).join("\n");
  }

  /** Waits until the screen shows the pattern, and returns how long the program took to draw it. */
  async waitFor(pattern: RegExp): Promise<number> {
    while (!pattern.test(this.text)) {
      if (performance.now() - this.sentAt > TIMEOUT_MS) {
        // A program that was left running would keep the benchmark from ending.
        await this.kill();
        throw new Error(`Timed out waiting for ${String(pattern)}:\n${this.text}`);
      }
      await this.readOutput();
    }
    return this.lastOutputAt - this.sentAt;
  }

  send(keys: string): void {
    this.sentAt = performance.now();
    this.child.write(keys);
  }

  press(keys: string): Promise<Output> {
    this.send(keys);
    return this.readOutput();
  }

  async kill(): Promise<void> {
    this.child.kill("SIGKILL");
    await this.exited;
  }

  /** The emulator runs only in the silence, so that it adds nothing to the times. */
  private async readOutput(): Promise<Output> {
    await sleep(SILENCE_MS);
    for (let left; (left = this.lastOutputAt + SILENCE_MS - performance.now()) > 0;)
      await sleep(left);
    const { unread } = this;
    this.unread = "";
    await new Promise<void>((resolve) => this.screen.write(unread, resolve));
    return { bytes: Buffer.byteLength(unread), ms: this.lastOutputAt - this.sentAt };
  }
}
