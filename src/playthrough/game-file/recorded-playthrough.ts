import type { GameEvent } from "../../game/events";
import type { WorldPlan } from "../../game/plan";
import { InputError } from "../../support/input-error";
import { Playthrough } from "../playthrough";
import { Refusal, refusalOf } from "../refusal";
import { checksum } from "../snapshot/checksum";
import { SNAPSHOT_EVERY, snapshotOf, type Timeline } from "../timeline";
import { UndoablePlaythrough } from "../undoable-playthrough";
import { jsonLine, type Entry, type Header } from "./format";
import { Damage, type Recording } from "./recording";
import { playsAsRecorded } from "./replay";

/** Gets a game's lines as they are due. */
type Journal = (line: string) => void;

/** A game that writes each turn down before anyone sees it. Without a journal it only plays. */
export class RecordedPlaythrough extends UndoablePlaythrough {
  journal: Journal | undefined;
  /** The turn from which this program's rules no longer give what the file recorded. */
  driftsAt: number | undefined;
  /** The last action, if its turn never ended. It is what a crash report needs. */
  unfinishedAction: string | undefined;
  private isSnapshotDue = false;

  constructor(
    readonly header: Header,
    plan: WorldPlan,
    timeline?: Timeline,
  ) {
    super(plan, header.seed, timeline);
  }

  /** The last snapshot is the authority. Only the turns after it depend on today's rules. */
  static resume(recording: Recording, version: string): RecordedPlaythrough {
    const { header, plan, timeline, turns, marks } = recording;
    const game = new RecordedPlaythrough(header, plan, timeline);
    const checkpoint = timeline.checkpointUpTo(turns.length);
    const saved = checkpoint?.turnsPlayed ?? 0;
    const trial = new Playthrough(plan, header.seed);
    try {
      trial.restore(snapshotOf(checkpoint));
      game.goTo(turns.length);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const snapshot = marks.findLast(({ type, after }) => type === "snapshot" && after === saved);
      throw new Damage(snapshot?.line ?? 1, error.fault.message);
    }
    game.undos = recording.undos;
    game.isSnapshotDue = saved < turns.length;

    const differing = turns.slice(saved).find((turn) => !playsAsRecorded(trial, turn));
    if (differing && header.version === version) {
      throw new Damage(differing.line, `turn ${differing.after} does not match its checksum`);
    }
    game.driftsAt = differing?.after;
    return game;
  }

  override step(id: string): readonly GameEvent[] {
    try {
      super.step(id);
      if (!this.journal) return this.events;
      const turn = this.turnsPlayed;
      this.write({ type: "turn", turn, action: id, sum: this.sum(), outcome: this.ending });
    } catch (error) {
      if (!(error instanceof Refusal)) this.unfinishedAction = id;
      throw error;
    }
    this.isSnapshotDue = true;
    if (this.turnsPlayed % SNAPSHOT_EVERY === 0 || this.isOver) this.saveSnapshot();
    return this.events;
  }

  override undo(): void {
    try {
      super.undo();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new Refusal(`That turn cannot be undone: ${error.fault.message}.`);
    }
    this.write({ type: "undo", turn: this.turnsPlayed + 1 });
    this.isSnapshotDue = true;
  }

  /** After a drift, makes the file end where the game now stands. */
  realign({ turns }: Recording): void {
    if (this.turnsPlayed < turns.length) this.write({ type: "undo", turn: this.turnsPlayed + 1 });
    this.saveSnapshot();
  }

  /** Also for leaving. It writes nothing if the file already ends in a snapshot. */
  saveSnapshot(): void {
    if (!this.isSnapshotDue || !this.journal) return;
    this.isSnapshotDue = false;
    const state = this.snapshot();
    const sum = checksum(JSON.stringify(state));
    this.write({ type: "snapshot", after: this.turnsPlayed, sum, state, outcome: this.ending });
  }

  /** The lines of the turns that stand, for a game that was played without a journal. */
  retell(): string {
    const copy = new RecordedPlaythrough(this.header, this.plan);
    let lines = "";
    copy.journal = (line) => (lines += line);
    for (let turn = 0; turn < this.timeline.length; turn++) {
      if (refusalOf(() => copy.step(this.timeline.actionAt(turn)))) break;
    }
    return lines;
  }

  private get ending(): "won" | "lost" | undefined {
    const { outcome } = this.view();
    return outcome === "playing" ? undefined : outcome;
  }

  private write(entry: Entry): void {
    this.journal?.(jsonLine(entry));
  }
}
