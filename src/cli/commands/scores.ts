import { loadScores } from "../../app/scores";
import { EDITIONS } from "../../editions/editions";
import { jsonLine } from "../../playthrough/game-file/format";
import { printable } from "../../support/user-text";
import { scoreLines } from "../../ui/wording/records/scores";
import { scoresFile } from "../files/folders";
import { DiskStorage } from "../storage/disk-storage";
import { Output } from "../terminal/output";

export async function scores(flags: { readonly json?: boolean }): Promise<void> {
  const { scores: ranked, badLines } = loadScores(new DiskStorage());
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
  await output.print(flags.json ? [] : scoreLines(ranked, EDITIONS));
}
