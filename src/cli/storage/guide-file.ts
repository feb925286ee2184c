import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { jsonLine, parseJsonLine } from "../../playthrough/game-file/format";
import { InputError } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { splitLines } from "../../support/user-text";
import { GuideEntry } from "../../ui/home/guide-entries";
import { guideFile, hasFolder } from "../files/folders";
import { ifPossible } from "../files/system-errors";
import { decode, readRegularFile, writeRegularFile } from "../files/text-file";

/** Heroes share a kind, and so may the own kinds of two worlds. */
const keyOf = ({ edition, kind, name }: GuideEntry): string =>
  JSON.stringify([edition, kind, name]);

/** All that the player has met. A line that is lost comes back with the next meeting. */
export class GuideFile {
  private known: Map<string, GuideEntry> | undefined;

  /** With those of the present game, which may not have been written yet. */
  all(present: readonly GuideEntry[]): GuideEntry[] {
    const fresh = present.map((sighting) => [keyOf(sighting), sighting] as const);
    return [...new Map([...this.load(), ...fresh]).values()];
  }

  add(entries: readonly GuideEntry[]): void {
    if (entries.length === 0 || !hasFolder("data")) return;
    const known = this.load();
    const news = entries.filter((it) => !isDeepStrictEqual(known.get(keyOf(it)), it));
    if (news.length === 0) return;
    for (const sighting of news) known.set(keyOf(sighting), sighting);
    ifPossible(() => {
      mkdirSync(dirname(guideFile()), { recursive: true });
      // The file may end in a torn line.
      writeRegularFile(guideFile(), `\n${news.map(jsonLine).join("")}`, "a");
    });
  }

  private load(): Map<string, GuideEntry> {
    return (this.known ??= new Map(
      splitLines(textOfFile()).flatMap((line) => {
        const { success, output } = v.safeParse(GuideEntry, parseJsonLine(line));
        return success ? [[keyOf(output), output] as const] : [];
      }),
    ));
  }
}

/** A guide that cannot be read must not stop a turn. */
function textOfFile(): string {
  if (!hasFolder("data") || !existsSync(guideFile())) return "";
  try {
    return decode(readRegularFile(guideFile(), LIMITS.gameFileBytes));
  } catch (error) {
    if (error instanceof InputError) return "";
    throw error;
  }
}
