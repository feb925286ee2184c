import { dirname } from "node:path";
import type { WorldPlan } from "../../game/plan";
import { Playthrough } from "../../playthrough/playthrough";
import { parseScript, type Script } from "../../playthrough/script/parse-script";
import { runScript } from "../../playthrough/script/run-script";
import type { Palette } from "../../ui/colour/palette";
import { Output } from "../terminal/output";
import { plainFrame } from "../../ui/plain/plain-frame";
import { count, narrate } from "../../ui/wording/messages";
import { describeFault, inFile, InputError, refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { asText, printable, unknown } from "../../support/user-text";
import { paletteFor, type DisplayFlags } from "../display";
import { EXIT } from "../exit-status";
import { DEMOS, isUnknownName } from "../files/bundled";
import { readText } from "../files/text-file";
import { chooseWorld } from "../files/world-choice";

export interface DemoFlags extends DisplayFlags {
  readonly quiet?: boolean;
}

interface Demo {
  readonly name: string;
  readonly path: string;
  readonly script: Script;
  readonly plan: WorldPlan;
}

export async function demo(names: readonly string[], flags: DemoFlags): Promise<void> {
  // All are read first, so that a file that cannot be used is told before any game is printed.
  const demos = (names.length > 0 ? names : DEMOS.names()).map(load);
  const output = new Output(process.stdout);
  const palette = flags.quiet ? undefined : paletteFor(flags);
  let failed = 0;
  for (const one of demos) if (!(await run(one, output, palette))) failed++;
  if (failed > 0) process.exitCode = EXIT.checkFailed;
  await output.print([`${demos.length - failed} passed, ${failed} failed`]);
}

function load(name: string): Demo {
  const path =
    DEMOS.find(name) ?? (isUnknownName(name) ? refuse(unknown("demo", name, DEMOS.names())) : name);
  const script = inFile(path, () => parseScript(readText(path, LIMITS.fileBytes)));
  try {
    // A script written on Windows must run elsewhere too, and "/" works on both.
    const world = chooseWorld(script.map.name.replaceAll("\\", "/"), dirname(path));
    return { name, path, script, plan: world.forSeed(script.seed).plan };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError({ message: error.message, line: script.map.line }, path);
  }
}

/** Without a palette, only the result is printed. */
async function run(
  { name, path, script, plan }: Demo,
  output: Output,
  palette?: Palette,
): Promise<boolean> {
  const game = new Playthrough(plan, script.seed);
  const show = (heading: string): void => {
    if (!palette || output.isClosed) return;
    output.add(
      asText([
        printable(heading),
        ...plainFrame(game, { messages: narrate(game.events) }, palette),
      ]),
    );
  };
  show(`=== ${name}`);
  const turns = runScript(script, game, narrate);
  let step = turns.next();
  for (; !step.done; step = turns.next()) {
    show(`> ${step.value}`);
    if (output.isFull) await output.flush();
  }
  const fault = step.value;
  await output.print([
    printable(
      fault
        ? `FAIL ${describeFault(fault, path)}`
        : `ok   ${name} (${count(game.turnsPlayed, "turn")})`,
    ),
  ]);
  return !fault;
}
