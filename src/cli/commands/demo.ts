import { dirname } from "node:path";
import type { WorldPlan } from "../../game/content/plan";
import { Playthrough } from "../../playthrough/playthrough";
import { checkItems, parseScript, type Script } from "../../playthrough/script/parse-script";
import { runScript } from "../../playthrough/script/run-script";
import { describeFault, inFile, InputError, refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { asText, printable, unknown } from "../../support/user-text";
import type { Palette } from "../../ui/colour/palette";
import { plainFrame } from "../../ui/plain/plain-frame";
import { failureText } from "../../ui/wording/choices/refusals";
import { lastTurn } from "../../ui/wording/events/messages";
import { count } from "../../ui/wording/names";
import { paletteFor, type DisplayFlags } from "../display";
import { EXIT } from "../exit-status";
import { DEMOS, isUnknownName } from "../files/bundled";
import { readText } from "../files/text-file";
import { expandWildcards } from "../files/wildcards";
import { chooseWorld } from "../files/world-choice";
import { Output } from "../terminal/output";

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
  // Every script is read first, so that a bad file is reported before any game is printed.
  const demos =
    names.length > 0
      ? expandWildcards(names).map((name) => load(name, findDemo(name)))
      : DEMOS.names().map((name) => load(name, DEMOS.pathOf(name)));
  const output = new Output(process.stdout);
  const palette = flags.quiet ? undefined : paletteFor(flags);
  let failed = 0;
  for (const one of demos) if (!(await run(one, output, palette))) failed++;
  if (failed > 0) process.exitCode = EXIT.checkFailed;
  await output.print([`${demos.length - failed} passed, ${failed} failed`]);
}

function findDemo(name: string): string {
  return (
    DEMOS.find(name) ?? (isUnknownName(name) ? refuse(unknown("demo", name, DEMOS.names())) : name)
  );
}

function load(name: string, path: string): Demo {
  const script = inFile(path, () => parseScript(readText(path, LIMITS.fileBytes)));
  const plan = worldOf(script, path);
  inFile(path, () => checkItems(script, plan.content));
  return { name, path, script, plan };
}

function worldOf({ map, seed, setup }: Script, path: string): WorldPlan {
  try {
    // A script written on Windows must run elsewhere too, and "/" works on both.
    return chooseWorld(map.name.replaceAll("\\", "/"), dirname(path), setup).forSeed(seed).plan;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError({ message: error.message, line: map.line }, path);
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
      asText([printable(heading), ...plainFrame(game, { messages: lastTurn(game) }, palette)]),
    );
  };
  show(`=== ${name}`);
  const turns = runScript(script, game, lastTurn);
  let step = turns.next();
  for (; !step.done; step = turns.next()) {
    show(`> ${step.value}`);
    if (output.isFull) await output.flush();
  }
  const fault = step.value && { line: step.value.line, message: failureText(step.value, game) };
  await output.print([
    printable(
      fault
        ? `FAIL ${describeFault(fault, path)}`
        : `ok   ${name} (${count(game.turnsPlayed, "turn")})`,
    ),
  ]);
  return !fault;
}
