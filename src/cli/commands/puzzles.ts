import { existsSync } from "node:fs";
import { Pack } from "../../app/pack";
import { loadScores } from "../../app/scores";
import { jsonLine } from "../../playthrough/game-file/format";
import { GRADES, mapOfGrade } from "../../playthrough/puzzle-grades";
import { recordOf } from "../../playthrough/scores/puzzles";
import { refuse } from "../../support/input-error";
import { printable } from "../../support/user-text";
import type { BundledWorld } from "../../ui/home/menu-host";
import { bestText } from "../../ui/wording/records/scores";
import { shellOption } from "../../ui/wording/shell";
import { table } from "../../ui/wording/table";
import { CATALOG } from "../files/bundled";
import { isFolder, packFolder } from "../files/pack-folder";
import { DiskStorage } from "../storage/disk-storage";
import { Output } from "../terminal/output";

export interface PuzzlesFlags {
  readonly json?: boolean;
}

const ENDLESS = `New ones without end: mario-cli --map ${GRADES.map(mapOfGrade).join(" or ")}`;

export async function puzzles(folder: string | undefined, flags: PuzzlesFlags): Promise<void> {
  if (folder !== undefined && existsSync(folder) && !isFolder(folder))
    refuse(`${folder} is a file, and a pack is a folder of puzzles`);
  const pack = folder === undefined ? undefined : new Pack(packFolder(folder));
  const listed: readonly BundledWorld[] = pack?.puzzles() ?? CATALOG.puzzles();
  const { scores } = loadScores(new DiskStorage());
  const rows = listed.map((puzzle) => {
    const { map, name, par } = puzzle;
    return { map, name, par, record: recordOf(puzzle, scores) };
  });
  await new Output(process.stderr).print(pack?.notices() ?? []);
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
      printable(map),
      name,
      String(par),
      record ? bestText(record) : "-",
    ]),
  ]);
  await output.print([
    ...lines,
    "",
    ...(pack ? [] : [ENDLESS]),
    next
      ? `Play the next: mario-cli ${shellOption("--map", next.map)}`
      : "All are solved. A star marks par.",
  ]);
}
