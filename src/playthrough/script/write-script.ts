import type { Setup } from "../../worlds/runs/levels";
import type { View } from "../view";

/** Writes a script that plays these actions again and expects the ending that the view shows. */
export function writeScript(
  seed: string,
  map: string,
  actions: readonly string[],
  end: View,
  { hero, rank }: Setup = {},
): string {
  const lines = [`seed ${seed}`, `map ${/\s/.test(map) ? `"${map}"` : map}`];
  if (hero) lines.push(`hero ${hero}`);
  if (rank) lines.push(`rank ${rank}`);
  let repeats = 0;
  actions.forEach((action, index) => {
    repeats++;
    if (action === actions[index + 1]) return;
    lines.push(repeats > 1 ? `${action} x${repeats}` : action);
    repeats = 0;
  });
  lines.push(
    `expect turn ${end.turn}`,
    `expect hp ${end.mario.hp}`,
    `expect outcome ${end.outcome}`,
  );
  return `${lines.join("\n")}\n`;
}
