import { InputError, refuse } from "../../support/input-error";
import { inUnits, isTooLong, LIMITS } from "../../support/limits";
import { readSeed } from "../../support/seed";
import { quote, splitLines } from "../../support/user-text";
import type { Setup } from "../../worlds/levels/setup";
import { parseJsonLine } from "../game-file/format";
import { isKey } from "../ids";
import { readExpectation, type Expectation } from "./expectation";
import { SUBJECTS, type Subject, type Vocabulary } from "./subjects";
import { splitWord, withoutComment } from "./words";

type Instruction = { readonly line: number } & (
  { readonly choice: string; readonly times: number } | Expectation
);

export interface Script {
  readonly seed: string;
  readonly map: string;
  /** The text of a world that the script holds itself, and the number of each of its lines. */
  readonly world?: { readonly text: string; readonly lines: readonly number[] } | undefined;
  readonly setup: Setup;
  /** The line of each setting that the script gives, such as `seed`. */
  readonly settingLines: ReadonlyMap<string, number>;
  readonly instructions: readonly Instruction[];
}

const NUMBER_SETTINGS = ["rank", "level"];
const SETTINGS = ["seed", "seed-json", "map", "hero", ...NUMBER_SETTINGS];
/** A script that names no seed must still play the same game every time. */
export const DEFAULT_SEED = "1";
/** Each line of a script's own world begins with a bar. */
const WORLD_LINE = /^\s*\| ?/;

class ScriptReader {
  private readonly settings = new Map<string, { value: string; line: number }>();
  private readonly world = new Map<number, string>();
  private readonly instructions: Instruction[] = [];
  private turns = 0;

  read(raw: string, line: number): void {
    const content = raw.trim();
    if (content === "" || content.startsWith("#")) return;
    if (WORLD_LINE.test(raw)) {
      this.readWorldLine(raw, line);
      return;
    }
    if (isTooLong(content))
      refuse(`the line is longer than the limit of ${inUnits(LIMITS.lineBytes)}`);
    const [keyword, rest] = splitWord(content);
    if (keyword === "expect") this.instructions.push({ line, ...readExpectation(rest) });
    else if (SETTINGS.includes(keyword)) this.readSetting(keyword, rest, line);
    else {
      const times = readRepeat(withoutComment(rest), content);
      this.turns += times;
      if (this.turns > LIMITS.scriptTurns)
        refuse(`the script plays more than the limit of ${LIMITS.scriptTurns} turns`);
      this.instructions.push({ line, choice: keyword, times });
    }
  }

  finish(): Script {
    const { settings, world, instructions } = this;
    if (instructions.length === 0) refuse("the script has no choice and no expect");
    const map = settings.get("map");
    if (map && world.size > 0)
      refuse("give a map, or a world in lines that begin with |, not both", { line: map.line });
    const number = (name: string): number | undefined =>
      settings.has(name) ? Number(settings.get(name)?.value) : undefined;
    const lines = [...world.keys()];
    return {
      seed: settings.get("seed")?.value ?? DEFAULT_SEED,
      map: map?.value ?? "classic",
      world: lines.length > 0 ? { text: [...world.values()].join("\n"), lines } : undefined,
      setup: { hero: settings.get("hero")?.value, rank: number("rank"), level: number("level") },
      settingLines: new Map([...settings].map(([name, { line }]) => [name, line])),
      instructions,
    };
  }

  private readWorldLine(raw: string, line: number): void {
    if (this.instructions.length > 0) refuse("the world must come before any choice or expect");
    this.world.set(line, raw.replace(WORLD_LINE, ""));
  }

  private readSetting(keyword: string, rest: string, line: number): void {
    const setting = keyword === "seed-json" ? "seed" : keyword;
    if (this.instructions.length > 0) refuse(`${setting} must come before any choice or expect`);
    if (this.settings.has(setting)) refuse(`${setting} is given twice`);
    const value = keyword === "seed-json" ? readJsonText(rest) : readValue(rest);
    if (value === "") refuse(`${setting} needs a value`);
    if (NUMBER_SETTINGS.includes(setting) && !/^[1-9]\d{0,3}$/.test(value))
      refuse(`${setting} needs a whole number from 1, not ${quote(value)}`);
    this.settings.set(setting, { value: setting === "seed" ? readSeed(value) : value, line });
  }
}

export function parseScript(text: string): Script {
  const reader = new ScriptReader();
  splitLines(text).forEach((raw, index) => atLine(index + 1, () => reader.read(raw, index + 1)));
  return reader.finish();
}

/** Refuses a script that expects an item, a badge, an event or a choice that its world cannot have. */
export function checkNames({ instructions }: Script, vocabulary: Vocabulary): void {
  for (const instruction of instructions) {
    if (!("subject" in instruction)) continue;
    const rule: Subject = SUBJECTS[instruction.subject];
    atLine(instruction.line, () => rule.check?.(instruction.wanted, vocabulary));
  }
}

/** Whether a text is meant as a script, however faulty: its first line is one that scripts have. */
export function looksLikeScript(text: string): boolean {
  const [word] = splitWord(/^[^\S\r\n]*([^\s#].*)/m.exec(text)?.[1] ?? "");
  const isId = /^([a-z]+:[\w-]+|wait|reset|talk|rescue|warp|fill|drink)$/.test(word);
  return isId || isKey(word) || word.startsWith("|") || ["expect", ...SETTINGS].includes(word);
}

function atLine(line: number, read: () => void): void {
  try {
    read();
  } catch (error) {
    throw error instanceof InputError ? new InputError({ ...error.fault, line }) : error;
  }
}

function readValue(rest: string): string {
  return /^"(.*)"(\s+#.*)?$/s.exec(rest)?.[1] ?? rest.replace(/\s#.*/s, "").trimEnd();
}

function readJsonText(rest: string): string {
  const value = parseJsonLine(/^("(?:[^"\\]|\\.)*")(\s+#.*)?$/.exec(rest)?.[1] ?? "");
  return typeof value === "string" ? value : refuse('seed-json needs JSON text, such as "a\\tb"');
}

function readRepeat(rest: string, content: string): number {
  if (rest === "") return 1;
  const times = Number(/^[x\u00d7]\s*(\d+)$/i.exec(rest)?.[1] ?? 0);
  if (times >= 1) return times;
  return refuse(`${quote(content)} is no seed, map, expect, or choice with a repeat such as x3`);
}
