import type { Frame, Game } from "../api";
import type { Playthrough } from "../playthrough/playthrough";
import { frameOf, lazyFrameOf } from "./frames";
import { Moment } from "./history";
import type { Origin } from "./origin";
import { playId } from "./play-id";
import { Scribe } from "./scribe";

/** Its fields are private at run time too, so that nothing but the five methods becomes a promise. */
export class LibraryGame implements Game {
  readonly #origin: Origin;
  readonly #live: Playthrough;
  #now: Moment;
  #scribe: Scribe | undefined;

  constructor(origin: Origin, live = origin.open(), now = Moment.first(() => origin.open())) {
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
    return (this.#scribe ??= new Scribe(this.#origin)).fileAt(this.#now);
  }

  #frameAt(moment: Moment): Frame {
    const game = moment === this.#now ? this.#live : moment.recall();
    return frameOf(game, moment, this.#origin);
  }
}
