import type { WorldPlan } from "../game/content/plan";
import type { GameEvent } from "../game/events";
import { EventLog } from "./event-log";
import { Playthrough } from "./playthrough";
import { Refusal, refusalOf } from "./refusal";
import { openSnapshot, worldAt } from "./snapshot/snapshot";
import { SNAPSHOT_EVERY, snapshotOf, Timeline } from "./timeline";

/** One undo is often followed by more, so a replay leaves snapshots this close together. */
const STEPPING_STONES = 10;

/** A game that remembers its way. Going back restores a snapshot and replays, dice and all. */
export class UndoablePlaythrough extends Playthrough {
  readonly log = new EventLog();
  undos = 0;
  hints = 0;
  /** Whether the player has had a hint at this menu. */
  isHinted = false;

  /** With a timeline that has turns, it stands at the last checkpoint before their end: see `catchUp`. */
  constructor(
    plan: WorldPlan,
    seed: string,
    protected readonly timeline = new Timeline(),
  ) {
    super(
      plan,
      seed,
      worldAt(snapshotOf(timeline.checkpointUpTo(timeline.length - 1)), plan, seed),
    );
    this.log.note(0, this.events);
  }

  override step(id: string): readonly GameEvent[] {
    this.advance(id, (this.turnsPlayed + 1) % SNAPSHOT_EVERY === 0);
    this.timeline.push(id);
    this.isHinted = false;
    return this.events;
  }

  undo(turns = 1): void {
    if (this.turnsPlayed === 0) throw new Refusal({ why: "nothing-to-undo" });
    this.goTo(Math.max(0, this.turnsPlayed - turns));
    this.undos++;
    this.isHinted = false;
  }

  /** For a hint that the player asks for. Asking again tells nothing new, and is free. */
  countHint(): void {
    if (this.isHinted || this.isOver) return;
    this.isHinted = true;
    this.hints++;
  }

  /** The ids of the turns that stand. */
  actionsPlayed(): string[] {
    return Array.from({ length: this.timeline.length }, (_, turn) => this.timeline.actionAt(turn));
  }

  /**
   * Makes an earlier point of the timeline its end. If the rules have changed so that a recorded
   * action is no longer offered, the game ends up at the last turn that can be reached.
   */
  goTo(turnsPlayed: number): void {
    const { timeline } = this;
    // The replay starts before the target even if a snapshot is there, to learn what happened.
    const start = timeline.checkpointUpTo(turnsPlayed - 1);
    const latest = timeline.checkpointUpTo(turnsPlayed);
    // A snapshot from a file that will not load must fail before anything has changed.
    const exact = latest !== start && latest?.isPinned ? snapshotOf(latest) : undefined;
    if (exact) openSnapshot(exact, this.plan, this.seed);
    this.restore(snapshotOf(start));
    timeline.truncate(turnsPlayed);
    this.catchUp(undefined, 0);
  }

  /**
   * Replays to the timeline's end, and calls back after each turn. Unless told from which turn on,
   * it leaves only the last stepping stone, since each costs as much as several turns.
   */
  catchUp(afterTurn?: () => void, stonesFrom = this.timeline.length - STEPPING_STONES): void {
    const { timeline } = this;
    const { length } = timeline;
    const latest = timeline.checkpointFrom(length);
    for (let turn = this.turnsPlayed + 1; turn <= length; turn++) {
      const isStone = turn >= stonesFrom && turn % STEPPING_STONES === 0;
      if (refusalOf(() => this.advance(timeline.actionAt(turn - 1), isStone))) break;
      afterTurn?.();
    }
    // Where today's rules end up elsewhere than a snapshot of this very turn, the snapshot holds.
    if (latest && this.snapshotText() !== latest.json) this.restore(snapshotOf(latest), []);
    timeline.truncate(this.turnsPlayed);
    this.log.note(this.turnsPlayed, this.events);
  }

  private advance(id: string, leavesCheckpoint: boolean): void {
    const events = super.step(id);
    const { turnsPlayed } = this;
    this.log.note(turnsPlayed, events);
    if (leavesCheckpoint) this.timeline.mark({ turnsPlayed, json: this.snapshotText() });
  }
}
