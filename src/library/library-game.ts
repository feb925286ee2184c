import type { Frame, Game, Hint, KindFacts } from "../api";
import type { HistoryNode } from "../playthrough/history";
import type { Playthrough } from "../playthrough/playthrough";
import { positionKey } from "../playthrough/position-key";
import { UndoablePlaythrough } from "../playthrough/undoable-playthrough";
import { hintFor } from "../ui/wording/choices/hints";
import { frameOf, lazyFrameOf } from "./frames";
import { kindsOf } from "./kinds";
import type { Origin } from "./origin";
import { playId } from "./play-id";

/**
 * The library's `Game`. Its fields are private at run time too, so that programs can come to rely
 * only on the declared methods.
 */
export class LibraryGame implements Game {
  readonly #origin: Origin;
  readonly #live: Playthrough;
  #now: HistoryNode;
  /** The last replay is kept, so that the fields of an old frame need only one, and the next frame one turn more. */
  #replayed: UndoablePlaythrough | undefined;

  constructor(origin: Origin, live = origin.open(), now = origin.start) {
    this.#origin = origin;
    this.#live = live;
    this.#now = now;
  }

  frame(): Frame {
    return frameOf(this.#live, this.#now, this.#origin);
  }

  step(id: string): Frame {
    playId(this.#live, id);
    const now = (this.#now = this.#now.after(id));
    if (this.#live.isOver) return this.frame();
    return lazyFrameOf(this.#live, id, () => this.#gameAt(now));
  }

  choices(): string[] {
    return this.#live.choices();
  }

  hint(): Hint {
    const { text, data } = hintFor(this.#live);
    if (!data) throw new Error(text);
    return { ...data };
  }

  key(): string {
    return positionKey(this.#live);
  }

  kinds(): Record<string, KindFacts> {
    return kindsOf(this.#live.content);
  }

  fork(): Game {
    return new LibraryGame(this.#origin, this.#live.copy(), this.#now);
  }

  save(): string {
    return this.#origin.fileAt(this.#now);
  }

  /** A frame may be read long after its turn, and then that turn is replayed. */
  #gameAt(node: HistoryNode): Playthrough {
    if (node === this.#now) return this.#live;
    const { plan, seed } = this.#live;
    this.#replayed ??= UndoablePlaythrough.at(node, plan, seed);
    if (this.#replayed.history !== node) this.#replayed.replayTo(node);
    return this.#replayed;
  }
}
