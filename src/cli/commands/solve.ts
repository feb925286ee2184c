import { Solver } from "../../bot/search/solver";
import { Playthrough } from "../../playthrough/playthrough";
import { writeScript } from "../../playthrough/script/write-script";
import { refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { readSeed } from "../../support/seed";
import { printable } from "../../support/user-text";
import { count } from "../../ui/wording/names";
import { gaveUpText, NO_WIN } from "../../ui/wording/puzzles";
import { EXIT } from "../exit-status";
import { chooseWorld, mapNameInScript } from "../files/world-choice";
import { readCount } from "../flag-values";
import { ANY_SEED, makeWithProgress, withProgress } from "../solving";
import { Output } from "../terminal/output";

export interface SolveFlags {
  readonly states?: string;
  readonly seed?: string;
}

export async function solveWorld(name: string, flags: SolveFlags): Promise<void> {
  const world = chooseWorld(name);
  const seed = readSeed(flags.seed ?? ANY_SEED);
  makeWithProgress(world.prepare?.(seed));
  const { plan } = world.forSeed(seed);
  const { edition } = plan.content;
  if (edition.hasDice)
    refuse(
      `${name} is played by the ${edition.name} rules, which have dice and so cannot be solved`,
    );
  if (plan.level)
    refuse(`${name} is a whole run; solve one level of it, as generate --level prints it`);
  const mostStates =
    flags.states === undefined
      ? undefined
      : readCount("--states", flags.states, LIMITS.mostSolverStates);
  const game = new Playthrough(plan, seed);
  const solver = new Solver(game, { mostStates });
  const solution = withProgress(solver);

  if (solution.result === "solved") {
    for (const id of solution.actions) game.step(id);
    const map = mapNameInScript(world, ".");
    const output = new Output(process.stdout);
    output.add(
      `# A shortest win without losing a heart: ${count(solution.actions.length, "turn")}.\n`,
    );
    output.add(writeScript(seed, map, solution.actions, game.view()));
    await output.flush();
    return;
  }
  const hasGivenUp = solution.result === "gave-up";
  process.exitCode = hasGivenUp ? EXIT.gaveUp : EXIT.checkFailed;
  await new Output(process.stderr).print([
    `mario-cli: ${printable(name)}: ${hasGivenUp ? gaveUpText(solver) : NO_WIN}`,
  ]);
}
