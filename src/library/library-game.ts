import type { Frame, Game } from "../api";
import type { HistoryNode } from "../playthrough/history";
import type { Playthrough } from "../playthrough/playthrough";
import { UndoablePlaythrough } from "../playthrough/undoable-playthrough";
import { frameOf, lazyFrameOf } from "./frames";
import type { Origin } from "./origin";
import { playId } from "./play-id";

/**
 * The library's `Game`. Its fields are private at run time too, so that programs can come to rely
 * only on the five methods.
 */
export class LibraryGame implements Game {
  readonly #origin: Origin;
  readonly #live: Playthrough;
  #now: HistoryNode;

  constructor(origin: Origin, live = origin.open(), now = origin.start) {
    this.#origin = origin;
    this.#live = live;
    this.#now = now;
  }

  frame(): Frame {
    return this.#frameAt(this.#now);
  }

  step(id: string): Frame {
    playId(this.#live, id);
    const now = (this.#now = this.#now.after(id));
    return this.#live.isOver ? this.frame() : lazyFrameOf(this.#live, id, () => this.#frameAt(now));
  }

  choices(): string[] {
    return this.#live.choices();
  }

  fork(): Game {
    return new LibraryGame(this.#origin, this.#live.copy(), this.#now);
  }

  save(): string {
    return this.#origin.fileAt(this.#now);
  }

  /** A frame may be read long after its turn, and then that turn is replayed. */
  #frameAt(node: HistoryNode): Frame {
    const { plan, seed } = this.#live;
    const game = node === this.#now ? this.#live : UndoablePlaythrough.at(node, plan, seed);
    return frameOf(game, node, this.#origin);
  }
}
