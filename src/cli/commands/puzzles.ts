import { loadScores } from "../../app/scores";
import { jsonLine } from "../../playthrough/game-file/format";
import { recordOf } from "../../playthrough/scores/puzzles";
import { bestText } from "../../ui/wording/records/scores";
import { table } from "../../ui/wording/table";
import { CATALOG } from "../files/bundled";
import { DiskStorage } from "../storage/disk-storage";
import { Output } from "../terminal/output";

export async function puzzles(flags: { readonly json?: boolean }): Promise<void> {
  const { scores } = loadScores(new DiskStorage());
  const rows = CATALOG.puzzles().map((puzzle) => {
    const { map, name, par } = puzzle;
    return { map, name, par, record: recordOf(puzzle, scores) };
  });
  const output = new Output(process.stdout);
  if (flags.json) {
    for (const { record, ...row } of rows)
      output.add(jsonLine({ ...row, best: record?.best ?? null }));
    return output.flush();
  }
  const next = rows.find(({ record }) => !record);
  const lines = table([
    ["Map", "Name", "Par", "Best"],
    ...rows.map(({ map, name, par, record }) => [
      map,
      name,
      String(par),
      record ? bestText(record) : "-",
    ]),
  ]);
  await output.print([
    ...lines,
    "",
    next ? `Play the next: mario-cli --map ${next.map}` : "All are solved. A star marks par.",
  ]);
}
