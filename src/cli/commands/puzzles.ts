import { jsonLine } from "../../playthrough/game-file/format";
import { table } from "../../ui/wording/table";
import { readWorld } from "../../worlds/world-file";
import { PUZZLES } from "../files/bundled";
import { readWorldSource } from "../files/world-choice";
import { loadScores } from "../storage/score-file";
import { Output } from "../terminal/output";

export async function puzzles(flags: { readonly json?: boolean }): Promise<void> {
  const wins = loadScores().scores.filter(({ outcome }) => outcome === "won");
  const rows = PUZZLES.names().map((map) => {
    const { name, par } = readWorld(readWorldSource(PUZZLES.pathOf(map)));
    // The scores come best first.
    const best = wins.find((win) => win.map === map && win.par === par);
    return { map, name, par, best: best?.turns ?? null };
  });
  const output = new Output(process.stdout);
  if (flags.json) {
    output.add(rows.map(jsonLine).join(""));
    return output.flush();
  }
  const next = rows.find(({ best }) => best === null);
  const lines = table([
    ["Map", "Name", "Par", "Best"],
    ...rows.map(({ map, name, par, best }) => [
      map,
      name,
      String(par),
      best === null ? "-" : `${best}${best === par ? " *" : ""}`,
    ]),
  ]);
  await output.print([
    ...lines,
    "",
    next ? `Play the next: mario-cli --map ${next.map}` : "All are solved. A star marks par.",
  ]);
}
