import type { WorldPlan } from "../../game/content/plan";
import { EventLog } from "../event-log";
import { snapshotAt, type HistoryNode } from "../history";
import { Playthrough } from "../playthrough";
import { refusalOf } from "../refusal";
import { UndoablePlaythrough } from "../undoable-playthrough";
import type { RecordedLine, Recording } from "./recording";

/** Plays one recorded turn, and says whether it came out as recorded. */
function playsAsRecorded(game: Playthrough, { action = "", sum }: RecordedLine): boolean {
  return refusalOf(() => game.step(action)) === undefined && game.sum() === sum;
}

/** Plays a whole file again, undone turns too, and returns the first line that differs. */
export function verify({ plan, header, lines }: Recording): RecordedLine | undefined {
  const game = new UndoablePlaythrough(plan, header.seed);
  return lines.find((line) => {
    if (line.type === "turn") return !playsAsRecorded(game, line);
    if (line.type === "undo") game.goTo(line.after);
    return line.type === "snapshot" && game.sum() !== line.sum;
  });
}

/** Plays the turns that were not undone on a plan, as far as the first one that differs. */
export function playAsRecorded(
  { header, turns }: Recording,
  plan: WorldPlan,
): { game: Playthrough; differing: RecordedLine | undefined } {
  const game = new Playthrough(plan, header.seed);
  return { game, differing: turns.find((turn) => !playsAsRecorded(game, turn)) };
}

/** Moves through the turns of a recording that were not undone. */
export class Replay {
  readonly game: Playthrough;
  readonly log = new EventLog();
  /** If the last move skipped turns that today's rules play differently, this is the first of them. */
  driftsAt: number | undefined;
  /** Nodes have no links forward, so this lists them by their number of steps played. */
  private readonly nodes: readonly HistoryNode[];
  private end: number;

  constructor(readonly recording: Recording) {
    this.game = new Playthrough(recording.plan, recording.header.seed);
    this.nodes = [recording.history.rewoundTo(0), ...recording.history.turnsSince()];
    this.end = recording.turns.length;
    this.log.note(0, this.game.events);
  }

  /** The number of turns, without the picks of a quest. */
  get length(): number {
    return this.nodes[this.end]?.turnsTaken ?? 0;
  }

  /** The node of the recording's history at which the replay stands. */
  get history(): HistoryNode {
    return this.recording.history.rewoundTo(this.game.stepsPlayed);
  }

  get isAtEnd(): boolean {
    return this.game.stepsPlayed >= this.end;
  }

  /** Plays one turn. If that turn no longer matches the file, it skips to the next snapshot. */
  forward(): void {
    const { game, recording } = this;
    const from = game.stepsPlayed;
    const turn = recording.turns[from];
    this.driftsAt = undefined;
    if (!turn || this.isAtEnd) return;
    if (!playsAsRecorded(game, turn)) {
      const next = this.nodes.find((node) => node.stepsPlayed > from && node.hasFileSnapshot);
      if (next) game.restore(snapshotAt(next), []);
      else this.seek((this.end = from));
      this.driftsAt = turn.after;
    }
    this.log.note(game.stepsPlayed, game.events, game.turnOfLastAction);
  }

  /** Goes to the menu of a turn, as a player counts them. */
  seekTurn(turn: number): void {
    this.seek(this.recording.history.atMenuOf(turn).stepsPlayed);
  }

  /** Goes to the point after so many steps, or to the last point before it that can be shown. */
  seek(stepsPlayed: number): void {
    const { game } = this;
    const target = Math.max(0, Math.min(stepsPlayed, this.end));
    const start = this.nodes[target - 1]?.latest((node) => node.hasFileSnapshot);
    game.restore(start && snapshotAt(start));
    this.log.forgetAfter(game.stepsPlayed);
    this.driftsAt = undefined;
    while (game.stepsPlayed < Math.min(target, this.end)) {
      const before = game.stepsPlayed;
      this.forward();
      if (game.stepsPlayed > target) {
        this.seek(before);
        return;
      }
    }
  }
}
