import { EDITIONS } from "../editions/editions";
import { jsonLine } from "../playthrough/game-file/format";
import type { RecordedPlaythrough } from "../playthrough/game-file/recorded-playthrough";
import { uiOf } from "../ui/editions/ui-of";
import { GuideEntry, isKind, KindTracker, type GuideChapter } from "../ui/home/guide-entries";
import { storedLines, tryStorage, type Storage } from "./storage";

/** The name is part of the key, since all heroes share one kind, and so may the kinds of two worlds. */
const keyOf = ({ edition, kind, name }: GuideEntry): string =>
  JSON.stringify([edition, kind, name]);

const FIELDS = Object.keys(GuideEntry.entries) as (keyof GuideEntry)[];

/**
 * Every kind that the player has met. Storage failures are ignored: they must not stop a turn,
 * and a lost entry is written again when a later session meets that kind.
 */
export class Guide {
  private entries: Map<string, GuideEntry> | undefined;

  constructor(private readonly storage: Storage) {}

  /** Adds the kinds that a game shows. Like an autosave, this waits for the first turn. */
  follow(game: RecordedPlaythrough): void {
    const { journal } = game;
    const tracker = new KindTracker(game);
    const unwritten = tracker.newEntries();
    game.journal = (line) => {
      journal?.(line);
      if (game.stepsPlayed > 0) this.add([...unwritten.splice(0), ...tracker.newEntries()]);
    };
  }

  /** The chapters include what the open game shows, which may not have been stored yet. */
  chapters(game: RecordedPlaythrough | undefined): GuideChapter[] {
    const all = new Map(this.load());
    for (const entry of game ? new KindTracker(game).newEntries() : [])
      all.set(keyOf(entry), entry);
    return EDITIONS.map((some) => {
      const { name, kinds } = some;
      const { prefersPictures } = uiOf({ edition: some }).screen;
      const met = [...all.values()].filter(({ edition }) => edition === name);
      const unmet = kinds.filter(({ id }) => !met.some((it) => isKind(it) && it.kind === id));
      return { edition: name, met, unmet: unmet.length, prefersPictures };
    });
  }

  private add(entries: readonly GuideEntry[]): void {
    if (entries.length === 0 || this.storage.unavailable !== undefined) return;
    const known = this.load();
    const changed = entries.filter((entry) => {
      const old = known.get(keyOf(entry));
      return FIELDS.some((field) => old?.[field] !== entry[field]);
    });
    if (changed.length === 0) return;
    for (const entry of changed) known.set(keyOf(entry), entry);
    tryStorage(() => this.storage.append("guide", changed.map(jsonLine).join("")));
  }

  private load(): Map<string, GuideEntry> {
    return (this.entries ??= new Map(
      storedLines(this.storage, "guide", GuideEntry).map((entry) => [keyOf(entry), entry]),
    ));
  }
}
