import { topLevel } from "../../support/toml/positions";
import type { SettingKey, SettingValue } from "./setting-table";
import { readSettings } from "./settings";

/**
 * Returns a settings file's text with one value set. Comments, order, spacing and line ends stay
 * as they were written. A file with a mistake in it is refused.
 */
export function withSetting(text: string, key: SettingKey, value: SettingValue): string {
  // Every character keeps its place in this copy, so its positions are those of the text.
  const clean = (some: string): string =>
    some.replace(/^\ufeff+/, (marks) => " ".repeat(marks.length)).replace(/\r(?!\n)/g, "\n");
  readSettings(clean(text));
  const nodes = topLevel(clean(text));
  const written = JSON.stringify(value);
  const pairs = nodes.filter((node) => node.type === "TOMLKeyValue");
  const pair = pairs.find(({ key: { keys } }) =>
    keys.every((part) => ("name" in part ? part.name : part.value) === key),
  );
  const edited = pair
    ? text.slice(0, pair.value.range[0]) + written + text.slice(pair.value.range[1])
    : withLine(text, `${key} = ${written}`, pairs.at(-1)?.range[1], nodes[0]?.range[0]);
  readSettings(clean(edited));
  return edited;
}

/** Inserts a line after the last setting, or else above the first table's comments, or at the end. */
function withLine(text: string, line: string, lastEnd?: number, tableStart?: number): string {
  const end = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  if (lastEnd !== undefined) {
    const at = lastEnd + text.slice(lastEnd).search(/[\r\n]|$/);
    return text.slice(0, at) + end + line + text.slice(at);
  }
  if (tableStart === undefined) return text + (/[^\r\n]$/.test(text) ? end : "") + line + end;
  const above = text.slice(0, tableStart).split(/(?<=\n|\r(?!\n))/);
  const kept = above.findLastIndex((row) => /^[ \t]*[\r\n]/.test(row)) + 1;
  const at = Math.max(above.slice(0, kept).join("").length, text.search(/[^\ufeff]/));
  return text.slice(0, at) + line + end + end + text.slice(at);
}
