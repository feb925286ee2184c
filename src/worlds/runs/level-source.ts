import { stringify } from "smol-toml";
import { isTable, type Table } from "../../support/toml/parse";
import type { WorldSource } from "../world-file";

/** Writes a level as a world file with one zone. `head` holds the file's other keys. */
export function levelSource(
  head: Table & { readonly name: string },
  rows: readonly (readonly string[])[],
): WorldSource {
  const map = rows.map((row) => row.join("")).join("\n");
  const zone = `[[zone]]\n${stringify({ name: head.name })}map = '''\n${map}\n'''\n`;
  return { syntax: "toml", text: `${stringify(head)}\n${zone}` };
}

/** Merges two tables of rules at every depth. Where both set a number, `over` wins. */
export function mergeRules(under: Table, over: Table): Table {
  const both = Object.entries(over).map(([key, value]) => {
    const before = under[key];
    return [key, isTable(before) && isTable(value) ? mergeRules(before, value) : value] as const;
  });
  return { ...under, ...Object.fromEntries(both) };
}
