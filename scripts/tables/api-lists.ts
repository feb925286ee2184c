import { INTENTS } from "../../src/game/intents";
import { readEvents } from "./events";

export const API_FILE = "src/api.ts";

const LISTS: Readonly<Record<string, () => string[]>> = {
  Intent: () => Object.keys(INTENTS),
  EventType: () => readEvents().map(({ type }) => type),
};

/** Returns the library's declarations with the unions of intents and of event types made anew. */
export function withCurrentLists(source: string): string {
  return Object.entries(LISTS).reduce((text, [name, list]) => {
    const members = list().map((word) => `  | "${word}"`);
    const union = new RegExp(`^export type ${name} =[^;]*;`, "m");
    return text.replace(union, `export type ${name} =\n${members.sort().join("\n")};`);
  }, source);
}
