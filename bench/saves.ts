import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { atMost, median, round, type Figure } from "./figures";
import { TEMP_FOLDER, timeOf } from "./installed-game";

const GAMES = 1000;
const STORED_RUN = "test/fixtures/format-1/with-runs/won-run.jsonl";
/** The games are copies of this run, each cut off at its first snapshot, as if it had been left there. */
const LINES = 102;

/** Lists 1,000 unfinished runs. The first list must read them all, and later ones have its index. */
export function* measureSaves(): Generator<Figure> {
  const folder = join(TEMP_FOLDER, "games");
  const text = `${readFileSync(STORED_RUN, "utf8").split("\n", LINES).join("\n")}\n`;
  mkdirSync(folder, { recursive: true });
  for (let game = 0; game < GAMES; game++) writeFileSync(join(folder, `run-${game}.jsonl`), text);
  const first = timeOf(["saves"]);
  const later = median(Array.from({ length: 5 }, () => timeOf(["saves"])));
  yield atMost("`saves` with 1,000 unfinished runs", later, 300, " ms", {
    detail: `the first time ${round(first / 1000)} s`,
  });
}
