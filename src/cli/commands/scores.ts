import { EDITIONS, USUAL_EDITION } from "../../editions/editions";
import { Content } from "../../game/content/content";
import { jsonLine } from "../../playthrough/game-file/format";
import type { Score } from "../../playthrough/scores";
import { printable } from "../../support/user-text";
import { lossText } from "../../ui/wording/summary";
import { table } from "../../ui/wording/table";
import { scoresFile } from "../files/folders";
import { loadScores } from "../storage/score-file";
import { Output } from "../terminal/output";

export async function scores(flags: { readonly json?: boolean }): Promise<void> {
  const { scores: ranked, badLines } = loadScores();
  const [bad] = badLines;
  if (bad !== undefined) {
    const others = badLines.length > 1 ? `, and ${badLines.length - 1} more` : "";
    const place = `${printable(scoresFile())}:${bad}`;
    await new Output(process.stderr).print([
      `mario-cli: ${place}: left out a line that is no score${others}`,
    ]);
  }
  const output = new Output(process.stdout);
  if (flags.json) output.add(ranked.map(jsonLine).join(""));
  await output.print(flags.json ? [] : inWords(ranked));
}

function inWords(ranked: readonly Score[]): string[] {
  if (ranked.length === 0) return ["No game has been finished yet."];
  // A score keeps no world, so a world's own kind goes by its id.
  const usual = new Content(USUAL_EDITION);
  const contents = EDITIONS.map((edition) => new Content(edition));
  const knowing = (kind: string | null): Content =>
    contents.find((content) => content.named(kind ?? "")) ?? usual;
  return table([
    ["#", "Result", "Turns", "Enemies", "Coins", "Undos", "Hints", "Map", "Seed"],
    ...ranked.map(({ outcome, cause, turns, enemies, coins, undos, hints, map, seed }, index) =>
      [
        index + 1,
        outcome === "won" ? outcome : lossText(cause, knowing(cause)),
        turns,
        enemies,
        coins,
        undos,
        hints ?? "-",
        map,
        seed,
      ].map((cell) => printable(String(cell))),
    ),
  ]);
}
