import { parse, TomlError } from "smol-toml";
import { refuse } from "../input-error";
import { oneLine, quoteCharacter, splitLines } from "../user-text";

export type Table = Readonly<Record<string, unknown>>;

export function isTable(value: unknown): value is Table {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || prototype === Object.prototype;
}

/** Names a pasted no-break space or curly quote near an error, since it looks right to the user. */
function lookalikeAt({ line, column }: TomlError, text: string): string {
  const row = splitLines(text, line).at(-1) ?? "";
  const stray = /\P{ASCII}/u.exec(row.slice(Math.max(0, column - 2), column + 1))?.[0];
  return stray ? `; ${quoteCharacter(stray)} is not a plain space, quote or letter` : "";
}

export function parseToml(text: string): Table {
  try {
    return parse(text, { maxDepth: 16 });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [summary = ""] = error.message.split("\n");
    const cause = oneLine(summary.replace("Invalid TOML document: ", ""));
    return refuse(`not valid TOML: ${cause}${lookalikeAt(error, text)}`, {
      line: error.line,
      column: error.column,
    });
  }
}
