import { EventLog } from "../event-log";
import { Playthrough } from "../playthrough";
import { refusalOf } from "../refusal";
import { snapshotOf } from "../timeline";
import { UndoablePlaythrough } from "../undoable-playthrough";
import type { Mark, Recording } from "./recording";

/** Plays one recorded turn, and says whether it came out as recorded. */
function playsAsRecorded(game: Playthrough, { action = "", sum }: Mark): boolean {
  return refusalOf(() => game.step(action)) === undefined && game.sum() === sum;
}

/** Plays a whole file again, undone turns too, and returns the first line that differs. */
export function verify({ plan, header, marks }: Recording): Mark | undefined {
  const game = new UndoablePlaythrough(plan, header.seed);
  return marks.find((mark) => {
    if (mark.type === "turn") return !playsAsRecorded(game, mark);
    if (mark.type === "undo") game.goTo(mark.after);
    return mark.type === "snapshot" && game.sum() !== mark.sum;
  });
}

/** Moves through the turns of a recording that were not undone. */
export class Replay {
  readonly game: Playthrough;
  readonly log = new EventLog();
  /** Set when the last move skipped turns that today's rules play differently. */
  driftsAt: number | undefined;
  private end: number;

  constructor(readonly recording: Recording) {
    this.game = new Playthrough(recording.plan, recording.header.seed);
    this.end = recording.turns.length;
    this.log.note(0, this.game.events);
  }

  get length(): number {
    return this.end;
  }

  get isAtEnd(): boolean {
    return this.game.turnsPlayed >= this.end;
  }

  /** One turn on; or, where that turn no longer matches, on to the next snapshot. */
  forward(): void {
    const { game, recording } = this;
    const from = game.turnsPlayed;
    const turn = recording.turns[from];
    this.driftsAt = undefined;
    if (!turn || this.isAtEnd) return;
    if (!playsAsRecorded(game, turn)) {
      const next = recording.timeline.checkpointFrom(turn.after);
      if (next) game.restore(snapshotOf(next), []);
      else this.seek((this.end = from));
      this.driftsAt = turn.after;
    }
    this.log.note(game.turnsPlayed, game.events);
  }

  /** To the point after so many turns, or the last one before it that can be shown. */
  seek(turnsPlayed: number): void {
    const { game, recording } = this;
    const target = Math.max(0, Math.min(turnsPlayed, this.end));
    game.restore(snapshotOf(recording.timeline.checkpointUpTo(target - 1)));
    this.log.forgetAfter(game.turnsPlayed);
    this.driftsAt = undefined;
    while (game.turnsPlayed < Math.min(target, this.end)) {
      const before = game.turnsPlayed;
      this.forward();
      if (game.turnsPlayed > target) {
        this.seek(before);
        return;
      }
    }
  }
}
