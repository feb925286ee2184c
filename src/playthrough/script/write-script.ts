import { asText, printable, splitLines } from "../../support/user-text";
import type { Setup } from "../../worlds/levels/setup";
import { jsonLine } from "../game-file/format";
import type { View } from "../view";

/**
 * Writes a script that plays these actions again and expects the ending that the view shows. The
 * world is given by its name, or by its text if the script is to hold it.
 */
export function writeScript(
  seed: string,
  world: string | { readonly text: string },
  actions: readonly string[],
  end: View,
  { hero, rank, level }: Setup = {},
): string {
  const lines = [seedLine(seed)];
  if (typeof world === "string") lines.push(`map ${quoted(world)}`);
  if (hero) lines.push(`hero ${hero}`);
  if (rank) lines.push(`rank ${rank}`);
  if (level) lines.push(`level ${level}`);
  return asText([
    ...lines,
    ...(typeof world === "string" ? [] : splitLines(world.text.trimEnd()).map(worldLine)),
    ...choiceLines(actions),
    `expect turn ${end.turn}`,
    `expect hp ${end.mario.hp}`,
    `expect outcome ${end.outcome}`,
  ]);
}

/** Writes the expectations that pin a game's end more closely than those of `writeScript`. */
export function detailedExpectations({ level, mario, coins }: View): string {
  return asText([
    ...(level ? [`expect level ${level.number}`] : []),
    `expect at ${mario.x},${mario.y}`,
    `expect coins ${coins}`,
    ...mario.badges.map(({ name }) => `expect badge ${name}`),
  ]);
}

const quoted = (value: string): string => (/\s|^"/.test(value) ? `"${value}"` : value);

/** A line break would end the line, and no control character may reach a terminal. */
const seedLine = (seed: string): string =>
  printable(seed) === seed ? `seed ${quoted(seed)}` : `seed-json ${jsonLine(seed).trimEnd()}`;

const worldLine = (line: string): string =>
  `| ${line.split("\t").map(printable).join("\t")}`.trimEnd();

function choiceLines(actions: readonly string[]): string[] {
  const lines: string[] = [];
  let repeats = 0;
  actions.forEach((action, index) => {
    repeats++;
    if (action === actions[index + 1]) return;
    lines.push(repeats > 1 ? `${action} x${repeats}` : action);
    repeats = 0;
  });
  return lines;
}
