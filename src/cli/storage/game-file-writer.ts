import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { printable } from "../../support/user-text";
import { causeOf, ifPossible } from "../files/system-errors";
import { autosavePath, freshId } from "./games-folder";
import { lock } from "./lock";
import { OwnFile } from "./own-file";
import { Transcript } from "./transcript";

/** A file as it was when it was read. */
export interface FileState {
  readonly bytes: Buffer;
  /** Its text, without a last line that was cut short. */
  readonly wholeLines: string;
}

/**
 * Keeps a game in a file. What cannot be written goes out with a later turn. If someone deletes or
 * changes the file, the whole game is written anew, and what they put there is left alone.
 */
export class GameFileWriter {
  /** Why the last turns are not in the file. */
  failure: string | undefined;
  hasWritten = false;
  wasRescued = false;
  private readonly transcript = new Transcript();
  private file: OwnFile | undefined;
  private unlock: (() => void) | undefined;
  private isDue = false;

  constructor(
    readonly firstPath: string,
    private readonly notices: string[],
  ) {}

  get path(): string {
    return this.file?.path ?? this.firstPath;
  }

  get exists(): boolean {
    return this.file !== undefined;
  }

  /** Makes a new file, and fails if there is one. */
  create(path = this.path): OwnFile {
    writeFileSync(path, "", { flag: "wx" });
    this.release();
    return (this.file = new OwnFile(path, this.transcript));
  }

  claim(): void {
    this.unlock ??= lock(this.path);
  }

  continueFrom({ bytes, wholeLines }: FileState): void {
    const { transcript } = this;
    transcript.add(wholeLines);
    const untidy = bytes.equals(Buffer.from(wholeLines)) ? undefined : bytes;
    this.file = new OwnFile(this.path, transcript, transcript.size, untidy);
    // An editor may have dropped the last line's end.
    if (!/[\r\n]/.test(wholeLines.slice(-1))) this.queue("\n");
  }

  /** For text that is no reason to write by itself. */
  queue(text: string): void {
    this.transcript.add(text);
  }

  /** For text that the next `flush` must write. */
  add(text: string): void {
    this.queue(text);
    this.isDue = true;
  }

  flush(): void {
    if (this.isDue) this.save("quick");
  }

  /** Makes sure, byte by byte, that the file holds the game. */
  secure(): void {
    if (this.isDue || this.file) this.save("thorough");
  }

  close(): void {
    this.flush();
    if (this.hasWritten) ifPossible(() => this.file?.forceToDisk());
    this.transcript.close();
    this.release();
  }

  private release(): void {
    this.unlock?.();
    this.unlock = undefined;
  }

  private save(care: "quick" | "thorough"): void {
    const hadFailed = this.failure !== undefined;
    try {
      let file = this.file ?? this.createWithFolder(this.path);
      if (!file.isIntact(care)) file = this.rescue();
      if (!this.isDue) return;
      this.claim();
      file.catchUp();
    } catch (error) {
      this.failure = causeOf(error);
      const notice = `Cannot save to ${printable(this.path)}: ${this.failure}. The game goes on, and is saved when that is possible again.`;
      if (!hadFailed) this.notices.push(notice);
      return;
    }
    this.isDue = false;
    this.hasWritten = true;
    this.failure = undefined;
    if (hadFailed)
      this.notices.push(`Saving works again, and every turn is in ${printable(this.path)}.`);
  }

  /** The game takes its old place if that is free, and else a new one among the autosaves. */
  private rescue(): OwnFile {
    const lost = this.path;
    const file = ifPossible(() => this.create()) ?? this.createWithFolder(autosavePath(freshId()));
    this.isDue = this.wasRescued = true;
    this.notices.push(
      file.path === lost
        ? `The game's file was deleted, so the whole game is saved to it again: ${printable(lost)}`
        : `Another program changed or removed the game's file, so the whole game is saved to a new one: ${printable(file.path)}`,
    );
    return file;
  }

  private createWithFolder(path: string): OwnFile {
    mkdirSync(dirname(path), { recursive: true });
    return this.create(path);
  }
}
