import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { freshId } from "../../app/ids";
import type { Thoroughness, GameFile } from "../../app/storage";
import { ifPossible, withPlainCause } from "../files/system-errors";
import { addLink, autosavePath } from "./games-folder";
import { lock } from "./lock";
import { TrackedFile } from "./tracked-file";
import { Transcript } from "./transcript";

/** The file of a game in play: locked against other processes, and backed by a transcript. */
export class DiskGameFile implements GameFile {
  /** The bytes of a file that was opened, until `continueAfter` has compared them with its text. */
  bytesAtOpening: Buffer | undefined;
  private readonly transcript = new Transcript();
  private file: TrackedFile | undefined;
  private unlock: (() => void) | undefined;
  private hasWritten = false;

  constructor(private readonly firstPath: string) {}

  get path(): string {
    return this.file?.path ?? this.firstPath;
  }

  get listedPath(): string {
    return resolve(this.path);
  }

  get exists(): boolean {
    return this.file !== undefined;
  }

  /** Makes an empty file, and fails if the path is taken. */
  create(path = this.path): TrackedFile {
    writeFileSync(path, "", { flag: "wx" });
    this.releaseLock();
    return (this.file = new TrackedFile(path, this.transcript));
  }

  lock(): void {
    this.unlock ??= lock(this.path);
  }

  continueAfter(wholeLines: string): void {
    const { transcript, bytesAtOpening } = this;
    transcript.add(wholeLines);
    const untidy = bytesAtOpening?.equals(Buffer.from(wholeLines)) ? undefined : bytesAtOpening;
    this.file = new TrackedFile(this.path, transcript, transcript.size, untidy);
    this.bytesAtOpening = undefined;
  }

  queue(text: string): void {
    this.transcript.add(text);
  }

  write(): void {
    withPlainCause(this.path, () => {
      const file = this.file ?? this.createWithFolder(this.path);
      this.lock();
      file.catchUp();
    });
    this.hasWritten = true;
  }

  isDisturbed(check: Thoroughness): boolean {
    return withPlainCause(this.path, () => this.file?.isIntact(check) === false);
  }

  startOver(): void {
    if (ifPossible(() => this.create())) return;
    withPlainCause(this.path, () => this.createWithFolder(autosavePath(freshId())));
  }

  addToList(): void {
    addLink(this.listedPath);
  }

  close(): void {
    if (this.hasWritten) ifPossible(() => this.file?.forceToDisk());
    this.transcript.close();
    this.releaseLock();
  }

  private releaseLock(): void {
    this.unlock?.();
    this.unlock = undefined;
  }

  private createWithFolder(path: string): TrackedFile {
    mkdirSync(dirname(path), { recursive: true });
    return this.create(path);
  }
}
