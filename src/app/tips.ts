import * as v from "valibot";
import { jsonLine } from "../playthrough/game-file/format";
import type { TipMemory } from "../ui/coach";
import { storedLines, tryStorage, type Storage } from "./storage";

const TipLine = v.object({ tip: v.string() });

/** Remembers which tips the player has been given. If storage fails, a tip merely comes again. */
export class StoredTips implements TipMemory {
  private given: Set<string> | undefined;

  constructor(
    private readonly storage: Storage,
    private readonly isKept = true,
  ) {}

  has(id: string): boolean {
    return this.load().has(id);
  }

  add(id: string): void {
    if (this.has(id)) return;
    this.load().add(id);
    if (this.isKept) tryStorage(() => this.storage.append("tips", jsonLine({ tip: id })));
  }

  private load(): Set<string> {
    return (this.given ??= new Set(
      storedLines(this.storage, "tips", TipLine).map(({ tip }) => tip),
    ));
  }
}
