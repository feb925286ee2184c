import * as v from "valibot";
import { jsonLine, parseJsonLine } from "../playthrough/game-file/format";
import { splitLines } from "../support/user-text";
import type { TipMemory } from "../ui/coach";
import { tryStorage, type Storage } from "./storage";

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
      splitLines(tryStorage(() => this.storage.read("tips")) ?? "").flatMap((line) => {
        const { success, output } = v.safeParse(TipLine, parseJsonLine(line));
        return success ? output.tip : [];
      }),
    ));
  }
}
