import {
  constants,
  fstatSync,
  fsyncSync,
  readSync,
  statSync,
  truncateSync,
  writeSync,
  type Stats,
} from "node:fs";
import type { Thoroughness } from "../../app/storage";
import { refuse } from "../../support/input-error";
import { inUnits, LIMITS } from "../../support/limits";
import { replaceFile } from "../files/replace-file";
import { codeOf } from "../files/system-errors";
import { readRegularFile, withRegularFile } from "../files/text-file";
import type { Transcript } from "./transcript";

const APPEND = constants.O_WRONLY | constants.O_APPEND;
/** This many last bytes are compared even if the file's times are unchanged, since those can be coarse. */
const TAIL = 1024;

const stampOf = ({ ino, mtimeMs, ctimeMs }: Stats): string => `${ino} ${mtimeMs} ${ctimeMs}`;

/** A file that is kept in step with a transcript, and that can tell if anything else has changed it. */
export class TrackedFile {
  /** How many bytes of the transcript the file holds. */
  private size: number;
  private stamp: string | undefined;

  /** `untidy` is the file's content if it must be rewritten first, being cut in mid-line or in UTF-16. */
  constructor(
    readonly path: string,
    private readonly transcript: Transcript,
    size = 0,
    private untidy?: Buffer,
  ) {
    this.size = size;
  }

  get isBehind(): boolean {
    return this.size < this.transcript.size;
  }

  /** Whether the file still holds what was written to it. A change of its times alone does not count. */
  isIntact(check: Thoroughness): boolean {
    const { path, untidy, size } = this;
    try {
      const stats = statSync(path);
      if (!stats.isFile() || stats.size !== (untidy?.length ?? size)) return false;
      if (untidy) return readRegularFile(path, LIMITS.gameFileBytes).equals(untidy);
      const isUntouched = check === "quick" && stampOf(stats) === this.stamp;
      return this.matchesFrom(isUntouched ? Math.max(0, size - TAIL) : 0);
    } catch (error) {
      if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return false;
      throw error;
    }
  }

  catchUp(): void {
    if (this.untidy) this.tidy(this.untidy);
    withRegularFile(this.path, APPEND, (descriptor) => {
      while (this.isBehind) {
        const room = LIMITS.gameFileBytes - this.size;
        if (room <= 0) refuse(`it has reached the limit of ${inUnits(LIMITS.gameFileBytes)}`);
        const piece = this.transcript.pieceAt(this.size);
        this.size += writeSync(descriptor, piece, 0, Math.min(piece.length, room));
      }
      this.stamp = stampOf(fstatSync(descriptor));
    });
  }

  forceToDisk(): void {
    withRegularFile(this.path, APPEND, fsyncSync);
  }

  private tidy(untidy: Buffer): void {
    const plain = Buffer.allocUnsafe(this.size);
    for (let at = 0; at < plain.length;) at += this.transcript.pieceAt(at).copy(plain, at);
    if (plain.equals(untidy.subarray(0, plain.length))) truncateSync(this.path, plain.length);
    else if (!replaceFile(this.path, untidy, plain)) refuse("another program has changed it");
    this.untidy = undefined;
  }

  private matchesFrom(start: number): boolean {
    return withRegularFile(this.path, "r", (descriptor) => {
      for (let at = start; at < this.size;) {
        const expected = this.transcript.pieceAt(at).subarray(0, this.size - at);
        const found = Buffer.allocUnsafe(expected.length);
        const length = readSync(descriptor, found, 0, found.length, at);
        if (length === 0 || found.compare(expected, 0, length, 0, length) !== 0) return false;
        at += length;
      }
      return true;
    });
  }
}
