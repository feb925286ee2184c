import { loadScores } from "../../app/scores";
import { EDITIONS } from "../../editions/editions";
import { jsonLine } from "../../playthrough/game-file/format";
import { bestQuests, featRecords } from "../../playthrough/scores/quest-records";
import type { Score } from "../../playthrough/scores/scores";
import { printable } from "../../support/user-text";
import { bestLines, featLines } from "../../ui/wording/records/feats";
import { heroesOf, scoreLines } from "../../ui/wording/records/scores";
import { scoresFile } from "../files/folders";
import { DiskStorage } from "../storage/disk-storage";
import { Output } from "../terminal/output";

export interface ScoresFlags {
  readonly json?: boolean;
  readonly feats?: boolean;
  readonly bests?: boolean;
}

/** One way to list the scores: as rows for a program, or as lines for a person. */
interface Listing {
  rows(ranked: readonly Score[]): readonly object[];
  lines(ranked: readonly Score[]): string[];
}

const ALL: Listing = { rows: (ranked) => ranked, lines: (ranked) => scoreLines(ranked, EDITIONS) };
const BESTS: Listing = {
  rows: bestQuests,
  lines: (ranked) => bestLines(ranked, heroesOf(EDITIONS)),
};
const FEATS: Listing = {
  rows: (ranked) =>
    featRecords(ranked).map(({ feat: { id, name, about }, first }) => ({
      id,
      name,
      about,
      earned: first !== undefined,
      date: first?.date,
      seed: first?.seed,
    })),
  lines: featLines,
};

export async function scores(flags: ScoresFlags): Promise<void> {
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
  const listing = flags.feats ? FEATS : flags.bests ? BESTS : ALL;
  if (flags.json) output.add(listing.rows(ranked).map(jsonLine).join(""));
  await output.print(flags.json ? [] : listing.lines(ranked));
}
