import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beside, BUILDS, onEachBuild } from "./comparison";
import { atMost, round, type Figure } from "./figures";
import { OURS, timeOf, type Build } from "./installed-game";
import { TerminalProcess } from "./terminal-process";

const GAMES = 1000;
const STORED_RUN = "test/fixtures/format-1/with-runs/won-run.jsonl";
/** The games are copies of this run, each cut off at its first snapshot, as if it had been left there. */
const LINES = 102;

/** Times the two keys that lead from a game to the list of unfinished ones. */
async function timeContinue({ bin, env }: Build): Promise<number> {
  const terminal = new TerminalProcess(process.execPath, [bin, "--seed", "1"], env);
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
  for (const { home } of BUILDS) {
    const folder = join(home, "games");
    mkdirSync(folder, { recursive: true });
    for (let game = 0; game < GAMES; game++) writeFileSync(join(folder, `run-${game}.jsonl`), text);
  }
  const unindexed = await timeContinue(OURS);
  const detail = `the first time ${round(timeOf(["saves"]) / 1000)} s`;
  const later = await onEachBuild(3, (build) => timeOf(["saves"], "", build));
  const figure = atMost("`saves` with 1,000 unfinished runs", later.ours, 300, " ms", { detail });
  yield beside(figure, later, " ms");
  const menu = await onEachBuild(3, timeContinue);
  const notes = { detail: `${round(unindexed)} ms without the index` };
  yield beside(atMost("Continue, with the same runs", menu.ours, 300, " ms", notes), menu, " ms");
}
