import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { atMost, interleavedMedians, round, type Figure } from "./figures";
import { BIN, OURS, timeOf } from "./installed-game";
import { TerminalProcess } from "./terminal-process";

const GAMES = 1000;
const STORED_RUN = "test/fixtures/format-1/with-runs/won-run.jsonl";
/** The games are copies of this run, each cut off at its first snapshot, as if it had been left there. */
const LINES = 102;

/** Times the two keys that lead from a game to the list of unfinished ones. */
async function timeContinue(): Promise<number> {
  const terminal = new TerminalProcess(process.execPath, [BIN, "--seed", "1"]);
  await terminal.waitFor(/q quit/);
  terminal.send("\t");
  const menu = await terminal.waitFor(/Continue/);
  terminal.send("1");
  const list = await terminal.waitFor(/turn 101/);
  await terminal.kill();
  return menu + list;
}

/** Lists 1,000 unfinished runs. The first list must read them all, and later ones have its index. */
export async function* measureSaves(): AsyncGenerator<Figure> {
  const text = `${readFileSync(STORED_RUN, "utf8").split("\n", LINES).join("\n")}\n`;
  const folder = join(OURS.home, "games");
  mkdirSync(folder, { recursive: true });
  for (let game = 0; game < GAMES; game++) writeFileSync(join(folder, `run-${game}.jsonl`), text);
  const timeSaves = (): number => timeOf(["saves"]);
  const [firstMenu, firstList] = [await timeContinue(), timeSaves()];
  const [list = NaN, menu = NaN] = await interleavedMedians(3, [timeSaves, timeContinue]);
  yield atMost("`saves` with 1,000 unfinished runs", list, 300, " ms", {
    detail: `${round(firstList / 1000)} s without the index`,
  });
  yield atMost("Continue, with the same runs", menu, 300, " ms", {
    detail: `${round(firstMenu)} ms without the index`,
  });
}
