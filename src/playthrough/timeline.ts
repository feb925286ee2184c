import type { Snapshot } from "./snapshot/schema";

export const SNAPSHOT_EVERY = 100;

export interface Checkpoint {
  readonly turnsPlayed: number;
  /** A snapshot as JSON, which takes a fraction of the memory. */
  readonly json: string;
  /** One from a game file may be from older rules, so replaying could not make it again. */
  readonly isPinned?: boolean;
}

export const snapshotOf = (checkpoint: Checkpoint | undefined): Snapshot | undefined =>
  checkpoint && (JSON.parse(checkpoint.json) as Snapshot);

/** The actions of a game so far, and snapshots from which any turn is a short replay away. */
export class Timeline {
  length = 0;
  // A byte a turn, because a game has few different actions and may have very many turns.
  private codes = new Uint8Array(SNAPSHOT_EVERY);
  private readonly ids: string[] = [];
  private checkpoints: Checkpoint[] = [];

  actionAt(index: number): string {
    return this.ids[this.codes[index] ?? -1] ?? "";
  }

  /** False when the game would hold more different actions than any real one does. */
  push(id: string): boolean {
    const code = this.ids.includes(id) ? this.ids.indexOf(id) : this.ids.push(id) - 1;
    if (code > 0xff) return false;
    if (this.length === this.codes.length) {
      const larger = new Uint8Array(this.length * 2);
      larger.set(this.codes);
      this.codes = larger;
    }
    this.codes[this.length++] = code;
    return true;
  }

  truncate(length: number): void {
    this.length = Math.min(length, this.length);
    while ((this.checkpoints.at(-1)?.turnsPlayed ?? 0) > length) this.checkpoints.pop();
  }

  /** The older checkpoints are, the fewer are kept, so memory stays all but flat. */
  mark(checkpoint: Checkpoint): void {
    if (!checkpoint.isPinned) {
      this.checkpoints = this.checkpoints.filter(({ turnsPlayed, isPinned = false }) => {
        const number = turnsPlayed / SNAPSHOT_EVERY;
        const lifetime = SNAPSHOT_EVERY * (Number.isInteger(number) ? 4 * (number & -number) : 1);
        return isPinned || checkpoint.turnsPlayed - turnsPlayed < lifetime;
      });
    }
    const before = this.checkpoints.findLastIndex(
      (kept) => kept.turnsPlayed <= checkpoint.turnsPlayed,
    );
    if (this.checkpoints[before]?.turnsPlayed !== checkpoint.turnsPlayed) {
      this.checkpoints.splice(before + 1, 0, checkpoint);
    } else if (checkpoint.isPinned) this.checkpoints[before] = checkpoint;
  }

  checkpointUpTo(turnsPlayed: number): Checkpoint | undefined {
    return this.checkpoints.findLast((checkpoint) => checkpoint.turnsPlayed <= turnsPlayed);
  }

  checkpointFrom(turnsPlayed: number): Checkpoint | undefined {
    return this.checkpoints.find((checkpoint) => checkpoint.turnsPlayed >= turnsPlayed);
  }
}
