import type { WorldPlan } from "../../game/content/plan";
import type { GameEvent } from "../../game/events";
import { InputError } from "../../support/input-error";
import { SNAPSHOT_EVERY, type HistoryNode } from "../history";
import { Refusal } from "../refusal";
import type { Trip } from "../travel/journeys";
import { UndoablePlaythrough } from "../undoable-playthrough";
import { jsonLine, type Entry, type Header } from "./format";
import { playAndReport } from "./turn-reports";

/**
 * A hint is saved as a snapshot until such snapshots add up to this size. After that it is saved
 * with the next line, so a program that asks on every turn cannot fill the file.
 */
const HINT_BYTES = 4 * 1024 * 1024;

/** A game that writes each turn to its file before anyone sees it. */
export class RecordedPlaythrough extends UndoablePlaythrough {
  /** This receives each line of the game file. Without it, nothing is written. */
  journal: ((line: string) => void) | undefined;
  /** This gives each line its `time`. */
  clock: (() => number) | undefined;
  /** Whether something has happened since the journal's last snapshot. */
  isSnapshotDue = false;
  /** The last action, if an error cut its turn short. A crash report needs it. */
  unfinishedAction: string | undefined;
  /** The last travel command, so that the player can repeat it. It is not saved. */
  lastTrip: Trip | undefined;
  /** The feats that the player had before this game ended. Whoever keeps the scores sets them. */
  earlierFeats: readonly string[] | undefined;
  private roomForHints = HINT_BYTES;

  constructor(
    readonly header: Header,
    plan: WorldPlan,
    target?: HistoryNode,
  ) {
    super(plan, header.seed, target);
  }

  override stepTo(child: HistoryNode): readonly GameEvent[] {
    try {
      if (this.plan.level) playAndReport(this, child, () => super.stepTo(child));
      else super.stepTo(child);
      if (!this.journal) return this.events;
      this.write({ type: "turn", turn: this.stepsPlayed, action: child.action, sum: this.sum() });
    } catch (error) {
      if (!(error instanceof Refusal)) this.unfinishedAction = child.action;
      throw error;
    }
    this.isSnapshotDue = true;
    if (this.stepsPlayed % SNAPSHOT_EVERY === 0 || this.isOver) this.saveSnapshot();
    return this.events;
  }

  override undo(turns?: number): void {
    try {
      super.undo(turns);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new Refusal({ why: "cannot-undo", cause: error.fault.message });
    }
    this.saveUndo();
  }

  /** The format has no line for a hint alone, so it is written as a snapshot. */
  override countHint(): void {
    const before = this.hints;
    super.countHint();
    if (this.hints === before) return;
    this.isSnapshotDue = true;
    if (this.roomForHints > 0) this.roomForHints -= this.saveSnapshot();
  }

  /** Writes that the game is back at an earlier turn than the journal's last. */
  saveUndo(): void {
    this.write({ type: "undo", turn: this.stepsPlayed + 1 });
    this.isSnapshotDue = true;
  }

  /** Writes a snapshot unless the file already ends in one, and returns its size. */
  saveSnapshot(): number {
    if (!this.isSnapshotDue || !this.journal) return 0;
    this.isSnapshotDue = false;
    const state = this.snapshot();
    const sum = this.sum();
    const hinted = this.isHinted || undefined;
    this.write({ type: "snapshot", after: this.stepsPlayed, sum, state, hinted });
    return this.snapshotText().length;
  }

  private write(entry: Entry): void {
    const outcome = this.isOver ? this.view().outcome : undefined;
    const hints = this.hints || undefined;
    const picks = this.stepsPlayed - this.turnsTaken || undefined;
    this.journal?.(jsonLine({ ...entry, hints, picks, time: this.clock?.(), outcome }));
  }
}
