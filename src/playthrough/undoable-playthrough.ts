import type { WorldPlan } from "../game/content/plan";
import type { GameEvent } from "../game/events";
import { EventLog } from "./event-log";
import { HistoryNode, SNAPSHOT_EVERY, snapshotAt } from "./history";
import { Playthrough } from "./playthrough";
import { Refusal, refusalOf } from "./refusal";
import type { Snapshot } from "./snapshot/schema";
import { openSnapshot, worldAt } from "./snapshot/snapshot";
import { UndoneTurns } from "./undone-turns";

/** One undo is often followed by more, so a replay leaves a checkpoint this close to its end. */
const NEARBY_TURNS = 10;

/** A game that keeps its history. It goes back by restoring a checkpoint and replaying from there. */
export class UndoablePlaythrough extends Playthrough {
  readonly log = new EventLog();
  /** Whether this game is only practice, which is neither saved nor scored. */
  readonly isPractice: boolean = false;
  undone = new UndoneTurns();
  undos = 0;
  hints = 0;
  /** Whether the player has had a hint at this menu. */
  isHinted = false;
  private node: HistoryNode;

  /**
   * A game that is to go on from a node starts at the checkpoint before it, so that its world is
   * built only once. `replayTo` then plays the rest of the way.
   */
  constructor(plan: WorldPlan, seed: string, target = HistoryNode.root()) {
    super(plan, seed, worldAt(startingSnapshot(target), plan, seed));
    this.node = replayStart(target);
    this.log.note(0, this.events);
  }

  /** Makes a game that stands at a node of another game's history. The other is not affected. */
  static at(node: HistoryNode, plan: WorldPlan, seed: string): UndoablePlaythrough {
    const game = new UndoablePlaythrough(plan, seed, node);
    game.replayTo(node);
    return game;
  }

  /** The node at which the game stands. Turns that were undone do not lead to it. */
  get history(): HistoryNode {
    return this.node;
  }

  override step(id: string): readonly GameEvent[] {
    return this.stepTo(this.node.after(id));
  }

  /** Plays the turn that leads to a child of the present node. */
  stepTo(child: HistoryNode): readonly GameEvent[] {
    this.advance(child);
    this.undone.noteTurn(child.action);
    this.isHinted = false;
    return this.events;
  }

  undo(turns = 1): void {
    if (this.stepsPlayed === 0) throw new Refusal({ why: "nothing-to-undo" });
    const from = this.node;
    this.goTo(this.stepsPlayed - turns);
    this.undone.noteUndo(from, this.node);
    this.undos++;
    this.isHinted = false;
  }

  /** Plays the last undone turn again. It is an ordinary turn, and the undo still counts. */
  redo(): readonly GameEvent[] {
    const { next } = this.undone;
    if (next === undefined) throw new Refusal({ why: "nothing-to-redo" });
    return this.step(next);
  }

  /** Counts a hint that the player asks for. Asking again tells nothing new, and is free. */
  countHint(): void {
    if (this.isHinted || this.isOver) return;
    this.isHinted = true;
    this.hints++;
  }

  /** Lists the ids that were played and not undone. */
  actionsPlayed(): string[] {
    return this.node.turnsSince().map(({ action }) => action);
  }

  /** Goes back to the point at which so many steps had been played, without counting an undo. */
  goTo(stepsPlayed: number): void {
    const target = this.node.rewoundTo(stepsPlayed);
    // If the file's snapshot of that turn will not load, this must fail before anything changes.
    const saved = target.hasFileSnapshot && snapshotAt(target);
    if (saved) openSnapshot(saved, this.plan, this.seed);
    this.replayTo(target);
  }

  /**
   * Goes to any node of this game's history, on any branch. If the rules have changed so that a
   * recorded action is no longer offered, the game stops at the last turn that it can reach.
   */
  replayTo(target: HistoryNode, afterEachTurn?: () => void): void {
    const start = replayStart(target);
    const isOnTheWay = target.latest((it) => it === this.node || it === start) === this.node;
    if (!isOnTheWay) {
      this.restore(startingSnapshot(target));
      this.node = start;
    }
    for (const node of target.turnsSince(this.node)) {
      if (refusalOf(() => this.advance(node))) break;
      const isNearby = target.stepsPlayed - node.stepsPlayed <= NEARBY_TURNS;
      if (isNearby && node.stepsPlayed % NEARBY_TURNS === 0)
        node.keepCheckpoint(this.snapshotText());
      afterEachTurn?.();
    }
    // If today's rules end up elsewhere than the file's snapshot of this turn, the file wins.
    if (target.hasFileSnapshot && target.checkpoint?.json !== this.snapshotText()) {
      this.restore(snapshotAt(target), []);
      this.node = target;
    }
    this.log.note(this.stepsPlayed, this.events, this.turnOfLastAction);
  }

  private advance(child: HistoryNode): void {
    const events = super.step(child.action);
    this.node = child;
    this.log.note(this.stepsPlayed, events, this.turnOfLastAction);
    // To make a level is slow, so no replay should have to pass from one to the next.
    if (child.stepsPlayed % SNAPSHOT_EVERY === 0 || this.hasEnteredLevel)
      child.keepCheckpoint(this.snapshotText());
  }
}

/** A replay starts before its target, because a snapshot does not hold the last turn's events. */
const replayStart = (target: HistoryNode): HistoryNode =>
  (target.parent ?? target).latest(({ checkpoint }) => checkpoint !== undefined);

/** The root is reached with no snapshot, by starting the game anew. */
const startingSnapshot = (target: HistoryNode): Snapshot | undefined =>
  target.parent && snapshotAt(replayStart(target));
