import * as v from "valibot";
import { jsonLine } from "../../playthrough/game-file/format";
import { Count } from "../../playthrough/snapshot/schema";
import { VERSION } from "../../support/version";
import { storedLines, tryStorage, type Storage, type StoredGame } from "../storage";

/** A header without the world's text, which is most of it. */
export const ListedHeader = v.object({
  map: v.string(),
  seed: v.string(),
  daily: v.optional(v.boolean()),
  world: v.object({
    syntax: v.string(),
    hero: v.optional(v.string()),
    rank: v.optional(Count),
    level: v.optional(Count),
  }),
});

const Facts = v.object({
  header: ListedHeader,
  outcome: v.optional(v.picklist(["won", "lost"])),
  turn: Count,
  playedAt: v.number(),
  place: v.optional(v.string()),
  quest: v.optional(v.object({ stop: Count, stops: Count, badges: v.array(v.string()) })),
});
export type Facts = v.InferOutput<typeof Facts>;

const Line = v.object({ key: v.string(), facts: Facts });

/** So few games are quick to read again, and need no file. */
const FEWEST_WORTH_WRITING = 10;

/** Another release may open a game differently, so it reads each again. */
const keyOf = ({ name, revision }: StoredGame): string => `${VERSION} ${name} ${revision}`;

/**
 * Keeps what a list has found out about each sound game, for as long as the game's file is unchanged.
 * To know that a game opens, all of it must be read and checked, which is too slow to repeat for
 * every list. The index holds nothing of its own, so a lost or damaged one only costs time.
 */
export class SaveIndex {
  private cachedFacts: Map<string, Facts> | undefined;
  private added = 0;

  constructor(private readonly storage: Storage) {}

  get(game: StoredGame): Facts | undefined {
    return this.facts.get(keyOf(game));
  }

  add(game: StoredGame, facts: Facts): void {
    this.facts.set(keyOf(game), facts);
    this.added++;
  }

  /** Stores the index, without the games that have changed or gone. */
  write(): void {
    if (this.added < FEWEST_WORTH_WRITING) return;
    const lines = this.storage.listGames().flatMap((game) => {
      const facts = this.get(game);
      return facts ? jsonLine({ key: keyOf(game), facts }) : [];
    });
    tryStorage(() => this.storage.writeIndex(lines.join("")));
    this.added = 0;
  }

  private get facts(): Map<string, Facts> {
    return (this.cachedFacts ??= new Map(
      storedLines(this.storage, "index", Line).map(({ key, facts }) => [key, facts]),
    ));
  }
}
