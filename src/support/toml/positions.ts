import { parseTOML, type AST } from "toml-eslint-parser";
import type { Position } from "../input-error";

/** The path of a value in a TOML document, such as `["zone", 0, "map"]`. */
export type KeyPath = readonly (string | number)[];

/**
 * Points at a key, or at one character of the map that is its value. Rows and offsets count from 0.
 */
export interface TomlPlace {
  readonly path: KeyPath;
  readonly cell?: { readonly row: number; readonly offset: number };
}

export type Locator = (place: TomlPlace) => Position;

interface IndexedKey {
  readonly node: AST.TOMLNode;
  readonly value?: AST.TOMLContentNode;
}

/**
 * smol-toml is fast but keeps no positions. This second parser keeps them, and runs only when
 * there is a fault to point at.
 */
export function tomlLocator(text: string): Locator {
  let index: Map<string, IndexedKey> | undefined;
  return ({ path, cell }) => {
    index ??= indexKeys(text);
    for (let length = path.length; length > 0; length--) {
      const found = index.get(JSON.stringify(path.slice(0, length)));
      if (found) return (cell && inString(found.value, cell, text)) ?? startOf(found.node);
    }
    return { line: 1, column: 1 };
  };
}

function startOf({ loc }: AST.TOMLNode): Required<Position> {
  return { line: loc.start.line, column: loc.start.column + 1 };
}

/** Finds a character of a string in the file. It gives up on a string with escapes, such as `\n`. */
function inString(
  value: AST.TOMLContentNode | undefined,
  { row, offset }: NonNullable<TomlPlace["cell"]>,
  text: string,
): Position | undefined {
  if (value?.type !== "TOMLValue" || value.kind !== "string") return undefined;
  const quotes = value.multiline ? 3 : 1;
  const body = text.slice(value.range[0] + quotes, value.range[1] - quotes);
  if (value.style === "basic" && body.includes("\\")) return undefined;
  const { line, column } = startOf(value);
  if (body.startsWith("\n")) return { line: line + 1 + row, column: offset + 1 };
  return { line: line + row, column: offset + (row === 0 ? column + quotes : 1) };
}

function indexKeys(text: string): Map<string, IndexedKey> {
  const index = new Map<string, IndexedKey>();
  const note = (path: KeyPath, found: IndexedKey): void => {
    for (let length = 1; length <= path.length; length++) {
      const key = JSON.stringify(path.slice(0, length));
      if (!index.has(key)) index.set(key, found);
    }
  };
  const visitValue = (value: AST.TOMLContentNode, path: KeyPath): void => {
    if (value.type === "TOMLInlineTable") for (const pair of value.body) visitPair(pair, path);
    if (value.type !== "TOMLArray") return;
    value.elements.forEach((element, position) => {
      note([...path, position], { node: element, value: element });
      visitValue(element, [...path, position]);
    });
  };
  const visitPair = (pair: AST.TOMLKeyValue, table: KeyPath): void => {
    const path = [...table, ...pair.key.keys.map((key) => ("name" in key ? key.name : key.value))];
    note(path, { node: pair, value: pair.value });
    visitValue(pair.value, path);
  };

  for (const node of topLevel(text)) {
    if (node.type === "TOMLKeyValue") visitPair(node, []);
    else {
      note(node.resolvedKey, { node });
      for (const pair of node.body) visitPair(pair, node.resolvedKey);
    }
  }
  return index;
}

export function topLevel(text: string): AST.TOMLTopLevelTable["body"] {
  try {
    return parseTOML(text, { tomlVersion: "1.1" }).body[0].body;
  } catch {
    // The two parsers differ on a few oddities. The fault is still told, at the first line.
    return [];
  }
}
