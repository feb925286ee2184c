import { Random } from "../../engine/random";
import type { GameArchive } from "../types";

/** A game's streams of dice, by name. Draws from one never shift another. */
export class Dice {
  private readonly streams = new Map<string, Random>();

  constructor(
    private readonly seed: string,
    private readonly alwaysSaved: readonly string[],
  ) {}

  of(name: string): Random {
    let stream = this.streams.get(name);
    if (!stream) this.streams.set(name, (stream = new Random(this.seed, name)));
    return stream;
  }

  /** A stream that nobody has drawn from is not saved, so adding a stream harms no older save. */
  persist(archive: GameArchive): void {
    const { alwaysSaved, streams } = this;
    const others = [...streams.keys()].filter((name) => !alwaysSaved.includes(name));
    for (const name of [...alwaysSaved, ...archive.words("otherStreams", others)]) {
      archive.dice(`${name}Dice`, this.of(name));
    }
  }
}
