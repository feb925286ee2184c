import { stringify } from "smol-toml";
import type { WorldPlan } from "../../game/content/plan";
import { InputError, refuse } from "../../support/input-error";
import type { Table } from "../../support/toml/parse";
import { readWorld, type WorldSource } from "../world-file";

/** Writes a level as a world file with one zone. `head` holds the file's other keys. */
export function levelSource(
  head: Table & { readonly name: string },
  rows: readonly (readonly string[])[],
): WorldSource {
  const map = rows.map((row) => row.join("")).join("\n");
  const zone = `[[zone]]\n${stringify({ name: head.name })}map = '''\n${map}\n'''\n`;
  return { syntax: "toml", text: `${stringify(head)}\n${zone}` };
}

/**
 * Reads a level. The player never sees its generated text, so a fault is told without that text's
 * line. `explain` may trace the fault to the run's own file.
 */
export function readLevelSource(
  name: string,
  source: WorldSource,
  explain = (fault: string): string => fault,
): WorldPlan {
  try {
    return readWorld(source);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refuse(`${name} cannot be played; ${explain(error.fault.message)}`);
  }
}
