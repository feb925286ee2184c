import type { Playthrough } from "../playthrough/playthrough";
import { refusalOf } from "../playthrough/refusal";
import { UndoablePlaythrough } from "../playthrough/undoable-playthrough";
import type { Work } from "../support/task";

/**
 * Keeps a note on each of a game's last turns, by which a bot can tell that it is getting nowhere.
 * A bot that joins a game late, as a hint does, makes the earlier notes by replaying its history.
 */
export class Memory<Note> {
  private notes: Note[] = [];

  constructor(
    /** Only this many notes are kept. */
    private readonly span: number,
    /** Makes the note that the bot would have recorded in a past turn. */
    private readonly noteOn: (past: Playthrough) => Note,
  ) {}

  /** Keeps the note on the present turn. The bot calls this once in each turn that it plays. */
  record(note: Note): void {
    if (this.notes.push(note) > this.span) this.notes.shift();
  }

  /** Gives the notes on the last turns, oldest first. The last is that of the present turn. */
  *recall(game: Playthrough, turns = this.span): Work<readonly Note[]> {
    const count = Math.min(turns, this.span, game.stepsPlayed + 1);
    if (this.notes.length < count && game instanceof UndoablePlaythrough) {
      const earlier = yield* this.replay(game, game.stepsPlayed + 1 - count);
      this.notes = [...earlier, ...this.notes.slice(-1)];
    }
    return this.notes.slice(-count);
  }

  /** Makes the notes from a turn up to the one before the present. */
  private *replay({ history, plan, seed }: UndoablePlaythrough, firstTurn: number): Work<Note[]> {
    const past = UndoablePlaythrough.at(history.rewoundTo(firstTurn), plan, seed);
    const notes: Note[] = [];
    for (const node of history.turnsSince(past.history)) {
      yield;
      notes.push(this.noteOn(past));
      // A game that was saved under older rules may hold an action that today's rules refuse.
      if (refusalOf(() => past.stepTo(node))) break;
    }
    return notes;
  }
}
