import { printable } from "../../support/user-text";
import { causeOfFailure, type Thoroughness, type GameFile } from "../storage";

/**
 * Keeps a game's file up to date, and tells the player once when it cannot. Text that could not be
 * written goes out with a later turn. If something else deletes or changes the file, the whole
 * game is written again, and what was put in its place is left alone.
 */
export class Autosave {
  /** Why the latest turns are not in the file, while they are not. */
  failure: string | undefined;
  hasWritten = false;
  /** Whether the game has had to be written again from its start. */
  wasRescued = false;
  readonly firstPath: string;
  private isWriteDue = false;

  constructor(
    readonly file: GameFile,
    private readonly notices: string[],
  ) {
    this.firstPath = file.path;
  }

  get path(): string {
    return this.file.path;
  }

  /** Adds text that the next `flush` must write. */
  add(text: string): void {
    this.file.queue(text);
    this.isWriteDue = true;
  }

  flush(): void {
    if (this.isWriteDue) this.save("quick");
  }

  /** Compares the whole file with the game, and rescues the game if they differ. */
  verify(): void {
    if (this.isWriteDue || this.file.exists) this.save("thorough");
  }

  close(): void {
    this.flush();
    this.file.close();
  }

  private save(check: Thoroughness): void {
    const hadFailed = this.failure !== undefined;
    try {
      if (this.file.isDisturbed(check)) this.rescue();
      if (!this.isWriteDue) return;
      this.file.write();
    } catch (error) {
      this.failure = causeOfFailure(error);
      const notice = `Cannot save to ${printable(this.path)}: ${this.failure}. The game goes on, and is saved when that is possible again.`;
      if (!hadFailed) this.notices.push(notice);
      return;
    }
    this.isWriteDue = false;
    this.hasWritten = true;
    this.failure = undefined;
    if (hadFailed)
      this.notices.push(`Saving works again, and every turn is in ${printable(this.path)}.`);
  }

  private rescue(): void {
    const lost = this.path;
    this.file.startOver();
    this.isWriteDue = this.wasRescued = true;
    this.notices.push(
      this.path === lost
        ? `The game's file was deleted, so the whole game is saved to it again: ${printable(lost)}`
        : `Another program changed or removed the game's file, so the whole game is saved to a new one: ${printable(this.path)}`,
    );
  }
}
