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
  private codes: Uint8Array | Uint32Array = new Uint8Array(SNAPSHOT_EVERY);
  private readonly codesById = new Map<string, number>();
  private readonly ids: string[] = [];
  private checkpoints: Checkpoint[] = [];

  actionAt(index: number): string {
    return this.ids[this.codes[index] ?? -1] ?? "";
  }

  push(id: string): void {
    const code = this.codesById.get(id) ?? this.ids.push(id) - 1;
    this.codesById.set(id, code);
    const isFull = this.length === this.codes.length;
    const isWide = this.ids.length > 0x100;
    if (isFull || (isWide && this.codes instanceof Uint8Array)) {
      const larger = new (isWide ? Uint32Array : Uint8Array)(this.codes.length * (isFull ? 2 : 1));
      larger.set(this.codes);
      this.codes = larger;
    }
    this.codes[this.length++] = code;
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
