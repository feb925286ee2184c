import { execFileSync } from "node:child_process";
import { playOut } from "../src/bot/play";
import { A_SECOND, compared, onEachBuild, timesAsFast, type Pair } from "./comparison";
import type { Figure } from "./figures";
import { writeTempFile } from "./installed-game";
import { ENEMIES, levelOf, LEVELS, randomLevel } from "./levels";

/** Runs a script that takes a library's path, and prints a rate. */
const rateOf = (script: string, argument: string): Promise<Pair> =>
  onEachBuild(3, ({ library, env }) =>
    Number(execFileSync(process.execPath, [script, library, argument], { env, encoding: "utf8" })),
  );

/** Both builds copy the same states: those on the way of this build's planner. */
function writeLevels(): string {
  const levels = LEVELS.map((seed) => ({
    world: randomLevel(seed, ENEMIES).text,
    actions: playOut(levelOf(seed), "planner").slice(0, -1),
  }));
  return writeTempFile("levels.json", JSON.stringify({ levels, enemies: ENEMIES }));
}

export async function* measureLibrary(): AsyncGenerator<Figure> {
  const steps = (reading: string): Promise<Pair> => rateOf("bench/library-steps.mjs", reading);
  yield timesAsFast(2, "Library steps, reading rows and menu", await steps("some"), A_SECOND);
  yield compared("Library steps, reading every field", await steps("all"), A_SECOND);
  yield compared("Library steps, reading nothing", await steps("nothing"), A_SECOND);
  const copies = await rateOf("bench/library-copies.mjs", writeLevels());
  yield timesAsFast(2, "Copies with a turn", copies, A_SECOND);
}
