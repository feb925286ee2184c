import { topLevel } from "./positions";

/** Gives a text that parses as a clean file does, in which every character keeps its place. */
export const cleanInPlace = (text: string): string =>
  text.replace(/^\ufeff+/, (marks) => " ".repeat(marks.length)).replace(/\r(?!\n)/g, "\n");

/** Sets one top-level value of valid TOML. Comments, order, spacing and line ends stay as written. */
export function withValue(text: string, key: string, value: string | number | boolean): string {
  const nodes = topLevel(cleanInPlace(text));
  const written = JSON.stringify(value);
  const pairs = nodes.filter((node) => node.type === "TOMLKeyValue");
  const pair = pairs.find(({ key: { keys } }) =>
    keys.every((part) => ("name" in part ? part.name : part.value) === key),
  );
  return pair
    ? text.slice(0, pair.value.range[0]) + written + text.slice(pair.value.range[1])
    : withLine(text, `${key} = ${written}`, pairs.at(-1)?.range[1], nodes[0]?.range[0]);
}

/** Inserts a line after the last top-level value, or else above the first table's comments, or at the end. */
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
