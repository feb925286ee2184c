import { closeSync, openSync, readSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ifPossible } from "../files/system-errors";

const PIECE = 128 * 1024;

/**
 * A private copy of a game's text, so that nothing done to the game's file can lose a turn.
 * What outgrows a small buffer goes to a temporary file without a name, which keeps memory flat.
 */
export class Transcript {
  size = 0;
  /** This many bytes from the start are in the temporary file. The rest are in `recent`. */
  private spilled = 0;
  private recent = Buffer.allocUnsafe(PIECE);
  private descriptor: number | undefined;

  add(text: string): void {
    const length = Buffer.byteLength(text);
    if (this.held + length > this.recent.length) this.makeRoom(length);
    this.size += this.recent.write(text, this.held);
  }

  /** Returns some of the bytes from a position on. They are valid until the next `add`. */
  pieceAt(position: number): Buffer {
    const { descriptor, spilled } = this;
    if (descriptor === undefined || position >= spilled) {
      return this.recent.subarray(position - spilled, this.held);
    }
    const piece = Buffer.allocUnsafe(Math.min(PIECE, spilled - position));
    return piece.subarray(0, readSync(descriptor, piece, 0, piece.length, position));
  }

  close(): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) ifPossible(() => closeSync(descriptor));
  }

  private get held(): number {
    return this.size - this.spilled;
  }

  /** Moves the buffer to the temporary file. Whatever cannot be written there stays in memory. */
  private makeRoom(length: number): void {
    const written = this.held > 0 ? (ifPossible(() => this.spill()) ?? 0) : 0;
    const rest = this.recent.subarray(written, this.held);
    this.spilled += written;
    this.recent = Buffer.allocUnsafe(Math.max(PIECE, 2 * rest.length + length));
    rest.copy(this.recent);
  }

  private spill(): number {
    if (this.descriptor === undefined) {
      const path = join(tmpdir(), `mario-cli-${process.pid}-${Math.random()}`);
      this.descriptor = openSync(path, "wx+", 0o600);
      rmSync(path);
    }
    return writeSync(this.descriptor, this.recent, 0, this.held, this.spilled);
  }
}
