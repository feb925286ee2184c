import { parse, TomlError } from "smol-toml";
import { refuse } from "./input-error";
import { oneLine } from "./user-text";

export type Table = Readonly<Record<string, unknown>>;

export function isTable(value: unknown): value is Table {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || prototype === Object.prototype;
}

export function parseToml(text: string): Table {
  try {
    return parse(text, { maxDepth: 16 });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [summary = ""] = error.message.split("\n");
    const cause = oneLine(summary.replace("Invalid TOML document: ", ""));
    return refuse(`not valid TOML: ${cause}`, { line: error.line, column: error.column });
  }
}
