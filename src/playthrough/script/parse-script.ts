import type { Content } from "../../game/content/content";
import { isItemKind } from "../../game/content/kind";
import { OUTCOMES } from "../../game/world/game-result";
import { InputError, refuse } from "../../support/input-error";
import { inUnits, isTooLong, LIMITS } from "../../support/limits";
import { readSeed } from "../../support/seed";
import { quote, splitLines, unknown } from "../../support/user-text";
import type { Setup } from "../../worlds/runs/levels";

const SUBJECTS = ["outcome", "turn", "hp", "coins", "zone", "has", "text"] as const;
export type Subject = (typeof SUBJECTS)[number];

type Instruction = { readonly line: number } & (
  | { readonly choice: string; readonly times: number }
  | { readonly subject: Subject; readonly wanted: string }
);

export interface Script {
  readonly seed: string;
  readonly map: { readonly name: string; readonly line?: number };
  readonly setup: Setup;
  readonly instructions: readonly Instruction[];
}

const SETTINGS = ["seed", "map", "hero", "rank"];
/** A script that names no seed must still play the same game every time. */
const DEFAULT_SEED = "1";

export function parseScript(text: string): Script {
  const settings = new Map<string, { name: string; line: number }>();
  const instructions: Instruction[] = [];
  let turns = 0;

  const readLine = (content: string, line: number): void => {
    const [keyword, rest] = splitWord(content);
    if (keyword === "expect") instructions.push({ line, ...readExpectation(rest) });
    else if (SETTINGS.includes(keyword)) {
      if (instructions.length > 0) refuse(`${keyword} must come before any choice or expect`);
      if (settings.has(keyword)) refuse(`${keyword} is given twice`);
      const value = /^"(.*)"(\s+#.*)?$/s.exec(rest)?.[1] ?? rest.replace(/\s#.*/s, "").trimEnd();
      if (value === "") refuse(`${keyword} needs a value`);
      if (keyword === "rank" && !/^[1-9]\d{0,3}$/.test(value))
        refuse(`rank needs a whole number from 1, not ${quote(value)}`);
      settings.set(keyword, { name: keyword === "seed" ? readSeed(value) : value, line });
    } else {
      const times = readRepeat(withoutComment(rest), content);
      turns += times;
      if (turns > LIMITS.scriptTurns) {
        refuse(`the script plays more than the limit of ${LIMITS.scriptTurns} turns`);
      }
      instructions.push({ line, choice: keyword, times });
    }
  };

  splitLines(text).forEach((raw, index) => {
    const content = raw.trim();
    if (content === "" || content.startsWith("#")) return;
    try {
      if (isTooLong(content)) {
        refuse(`the line is longer than the limit of ${inUnits(LIMITS.lineBytes)}`);
      }
      readLine(content, index + 1);
    } catch (error) {
      throw error instanceof InputError
        ? new InputError({ ...error.fault, line: index + 1 })
        : error;
    }
  });
  if (instructions.length === 0) refuse("the script has no choice and no expect");
  const seed = settings.get("seed")?.name ?? DEFAULT_SEED;
  const rank = settings.get("rank")?.name;
  const setup = {
    hero: settings.get("hero")?.name,
    rank: rank === undefined ? undefined : Number(rank),
  };
  return { seed, map: settings.get("map") ?? { name: "classic" }, setup, instructions };
}

/** Refuses a script that expects an item which its world does not have. */
export function checkItems({ instructions }: Script, content: Content): void {
  const items = content.kinds.filter(isItemKind).map(({ id }) => id);
  for (const instruction of instructions) {
    if (
      "subject" in instruction &&
      instruction.subject === "has" &&
      !items.includes(instruction.wanted)
    ) {
      refuse(unknown("item", instruction.wanted, items), { line: instruction.line });
    }
  }
}

function splitWord(text: string): [string, string] {
  const [word = ""] = text.split(/\s/, 1);
  return [word.toLowerCase(), text.slice(word.length).trim()];
}

/** Do not use this on a message or a zone's name, which may contain a # of its own. */
function withoutComment(text: string): string {
  return (text.split("#", 1)[0] ?? "").trim();
}

function unquoted(text: string): string {
  return /^".*"$/s.test(text) ? text.slice(1, -1) : text;
}

function readRepeat(rest: string, content: string): number {
  if (rest === "") return 1;
  const times = Number(/^[x\u00d7]\s*(\d+)$/i.exec(rest)?.[1] ?? 0);
  if (times >= 1) return times;
  return refuse(`${quote(content)} is no seed, map, expect, or choice with a repeat such as x3`);
}

function readExpectation(text: string): { subject: Subject; wanted: string } {
  const [word, rest] = splitWord(text);
  const subject = SUBJECTS.find((known) => known === word);
  if (!subject) refuse(unknown("expectation", word, SUBJECTS));
  const isFreeText = subject === "text" || subject === "zone";
  const wanted = isFreeText ? unquoted(rest).normalize("NFC") : withoutComment(rest).toLowerCase();
  if (wanted === "") refuse(`expect ${subject} needs a value`);
  if (isFreeText) return { subject, wanted };

  // The kinds of item depend on the world, so `checkItems` checks the name later.
  if (subject === "has") return { subject, wanted };
  if (subject === "outcome") {
    if (!OUTCOMES.some((known) => known === wanted)) refuse(unknown(subject, wanted, OUTCOMES));
    return { subject, wanted };
  }
  if (!/^\d+$/.test(wanted)) refuse(`expect ${subject} needs a whole number, not ${quote(wanted)}`);
  return { subject, wanted: String(Number(wanted)) };
}
