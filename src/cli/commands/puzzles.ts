import { jsonLine } from "../../playthrough/game-file/format";
import { bestOf } from "../../ui/home/game-menus";
import { table } from "../../ui/wording/table";
import { puzzleCards } from "../files/cards";
import { loadScores } from "../storage/score-file";
import { Output } from "../terminal/output";

export async function puzzles(flags: { readonly json?: boolean }): Promise<void> {
  const { scores } = loadScores();
  const rows = puzzleCards().map((card) => {
    const { map, name, par } = card;
    return { map, name, par, best: bestOf(card, scores) ?? null };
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
