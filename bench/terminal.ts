import { spawn, type IPty } from "@lydell/node-pty";
import xterm, { type IBufferCell } from "@xterm/headless";
import { setTimeout as sleep } from "node:timers/promises";
import { ENV, FOLDER } from "./workshop";

const SIZE = { cols: 80, rows: 24 };
/** Output has ended once there has been none for this long. */
const SILENCE_MS = 20;
const PATIENCE_MS = 20_000;

export interface Answer {
  readonly bytes: number;
  /** From the key, or the start, to the last byte. */
  readonly ms: number;
}

/** A program on a pseudo-terminal of 80x24. Every game is measured through this alike. */
export class Watched {
  readonly exited: Promise<number>;
  private readonly screen = new xterm.Terminal({ ...SIZE, allowProposedApi: true });
  private readonly child: IPty;
  private unread = "";
  private askedAt = performance.now();
  private heardAt = 0;

  constructor(program: string, args: readonly string[]) {
    this.child = spawn(program, [...args], { ...SIZE, name: ENV.TERM, env: ENV, cwd: FOLDER });
    this.child.onData((data) => {
      this.heardAt = performance.now();
      this.unread += data;
    });
    this.exited = new Promise((resolve) => {
      this.child.onExit(() => resolve(performance.now() - this.askedAt));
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

  /** The time at which the screen first came to rest showing something. */
  async shows(pattern: RegExp): Promise<number> {
    while (!pattern.test(this.text)) {
      if (performance.now() - this.askedAt > PATIENCE_MS) {
        throw new Error(`Waited in vain for ${String(pattern)}:\n${this.text}`);
      }
      await this.answer();
    }
    return this.heardAt - this.askedAt;
  }

  press(keys: string): Promise<Answer> {
    this.askedAt = performance.now();
    this.child.write(keys);
    return this.answer();
  }

  async end(): Promise<void> {
    this.child.kill("SIGKILL");
    await this.exited;
  }

  /** The emulator runs only in the silence, so that it adds nothing to the times. */
  private async answer(): Promise<Answer> {
    await sleep(SILENCE_MS);
    for (let left; (left = this.heardAt + SILENCE_MS - performance.now()) > 0;) await sleep(left);
    const { unread } = this;
    this.unread = "";
    await new Promise<void>((resolve) => this.screen.write(unread, resolve));
    return { bytes: Buffer.byteLength(unread), ms: this.heardAt - this.askedAt };
  }
}
