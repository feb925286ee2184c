import {
  closeSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  writeSync,
} from "node:fs";
import { dirname } from "node:path";
import { encode, type Encoding } from "../files/encoding";
import { refuse } from "../../support/input-error";
import { inUnits, LIMITS } from "../../support/limits";
import { printable } from "../../support/user-text";
import { causeOf, ifPossible } from "../files/system-errors";
import { lock } from "./lock";

/** A file as it was when it was read. */
export interface FileState {
  readonly encoding: Encoding;
  readonly size: number;
  /** The size without a last line that was cut short. */
  readonly wholeSize: number;
}

/** Appends to a game file. What cannot be written waits, and goes out with a later turn. */
export class GameFileWriter {
  isFailing = false;
  private readonly waiting: Buffer[] = [];
  private descriptor: number | undefined;
  private position: number | undefined;
  private unlock: (() => void) | undefined;
  private found: FileState | undefined;

  constructor(
    readonly path: string,
    private readonly notices: string[],
  ) {}

  get exists(): boolean {
    return this.found !== undefined;
  }

  /** Makes a new file, and fails if there is one. */
  create(): void {
    this.descriptor = openSync(this.path, "wx");
    this.found = { encoding: "utf-8", size: 0, wholeSize: 0 };
  }

  claim(): void {
    this.unlock ??= lock(this.path);
  }

  continueFrom(state: FileState): void {
    this.found = state;
  }

  /** Holds text back until there is something to `append`. */
  queue(text: string): void {
    this.waiting.push(encode(text, this.found?.encoding ?? "utf-8"));
  }

  append(text: string): void {
    this.queue(text);
    this.flush();
  }

  close(): void {
    if (this.isFailing) this.flush();
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) {
      ifPossible(() => fsyncSync(descriptor));
      ifPossible(() => closeSync(descriptor));
    }
    this.unlock?.();
  }

  private flush(): void {
    const path = printable(this.path);
    try {
      this.writeWaiting();
      if (this.isFailing) this.notices.push(`Saving works again, and every turn is in ${path}.`);
      this.isFailing = false;
    } catch (error) {
      const notice = `Cannot save to ${path}: ${causeOf(error)}. The game goes on, and is saved when that is possible again.`;
      if (!this.isFailing) this.notices.push(notice);
      this.isFailing = true;
    }
  }

  private writeWaiting(): void {
    if (!this.found) {
      mkdirSync(dirname(this.path), { recursive: true });
      this.create();
    }
    this.claim();
    const descriptor = (this.descriptor ??= openSync(this.path, "r+"));
    this.position ??= this.findEnd(descriptor);
    for (let bytes = this.waiting[0]; bytes; bytes = this.waiting[0]) {
      if (this.position + bytes.length > LIMITS.gameFileBytes) {
        refuse(`it has reached the limit of ${inUnits(LIMITS.gameFileBytes)}`);
      }
      const written = writeSync(descriptor, bytes, 0, bytes.length, this.position);
      this.position += written;
      if (written < bytes.length) this.waiting[0] = bytes.subarray(written);
      else this.waiting.shift();
    }
  }

  private findEnd(descriptor: number): number {
    const { size = 0, wholeSize = 0 } = this.found ?? {};
    if (fstatSync(descriptor).size !== size) refuse("another program has changed it");
    if (wholeSize < size) ftruncateSync(descriptor, wholeSize);
    return wholeSize;
  }
}
