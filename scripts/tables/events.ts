import { readFileSync } from "node:fs";

export interface EventEntry {
  readonly type: string;
  /** The name of an optional field ends in a question mark. */
  readonly fields: readonly string[];
  readonly meaning: string;
}

const SOURCE = "src/game/events.ts";

/** This matches one member of a union of events, with the comment above it. */
const MEMBER = /(?:\/\*\* (.*) \*\/\s*)?\| \{\s*type: "([a-z-]+)"([^}]*)\}/g;

/** Reads each event's type, fields and meaning from its declaration, since types are gone at run time. */
export function readEvents(source = readFileSync(SOURCE, "utf8")): EventEntry[] {
  return [...source.matchAll(MEMBER)].map(([, meaning, type = "", rest = ""]) => {
    if (!meaning) throw new Error(`${SOURCE}: the event "${type}" needs a one-line comment`);
    return { type, fields: rest.match(/\w+\??(?=:)/g) ?? [], meaning };
  });
}
